/** An Astro component, as far as its props go. */
export type Component<Props = object> = (props: Props) => unknown;
