import type { Audience, Viewer } from '../model/audience.ts';
import type { Battle, BattleEntry } from '../model/battle.ts';
import type { Block } from '../model/block.ts';
import type { Diagnostic } from '../model/diagnostic.ts';
import type { Faction, Names, Place, Side, Track } from '../model/entities.ts';
import type { EngineEvents, EventOf, Note } from '../model/event.ts';
import type { Criterion, League } from '../model/league.ts';
import type { Located, Mapping, WrittenKeys } from '../model/node.ts';
import type { Catalogues, Facts, Language } from '../model/phrase.ts';
import type { Steps } from '../model/prompt.ts';
import type { Kind } from '../model/question.ts';
import type { Random } from '../model/random.ts';
import type { Drawing, Scene } from '../model/scene.ts';
import type { State } from '../model/state.ts';
import type { Register, Workings } from '../model/unit.ts';
import type { BattleResult, Game, RoundFile } from './game.ts';
import type { Options, Own, RuleTypes, Ruling } from './rule-types.ts';

/** The set-up files, read by the rule set's keys. */
export interface SetUp<T extends RuleTypes> {
  /** All of them merged, for `locate(node, 'map', 'walls')`. */
  readonly node: Mapping;
  readonly own: Own<T, 'setUp'>;
  readonly options: Options<T>;
  /** The options as written, for `locate(writtenOptions, 'variant')`. */
  readonly writtenOptions: Mapping;
  readonly firstRound: number;
  /** In listed order. */
  readonly factions: readonly (Faction & { readonly own: Own<T, 'faction'> })[];
  readonly language: Language;
  /** Knows the factions so far. */
  readonly names: Names;
  /** For warnings, and for errors that need not stop the reading. */
  report(diagnostic: Diagnostic): void;
  /** Runs `work`; if it fails, reports that and goes on. */
  readonly attempt: <Result>(work: () => Result) => Result | undefined;
}

export type FileContext<T extends RuleTypes> = Pick<Game<T>, 'setting' | 'about' | 'names' | 'factions' | 'round'>;

export interface Prepared<T extends RuleTypes> {
  readonly setting: T['setting'];
  readonly state: T['state'];
  /** The first is the one that charts and the home page lead with. With none, the campaign counts points. */
  readonly tracks: readonly Track[];
  readonly places?: readonly Place[];
  readonly sides?: readonly Side[];
}

/** One viewer's knowledge of one round: all that drawings, briefings and panels are made from. */
export interface Sight<T extends RuleTypes = RuleTypes> {
  readonly viewer: Viewer;
  readonly setting: T['setting'];
  readonly options: Options<T>;
  readonly state: State & T['shown'];
  /** The round's events. Empty for a drawing of the board alone. */
  readonly events: readonly (EventOf<EngineEvents> | EventOf<T['events']>)[];
  /** The round's `date`. */
  readonly date: string | undefined;
}

/** The page that a panel stands on. All but a round's get the latest sight. */
export type PanelPage =
  | {
      readonly kind: 'overview' | 'round' | 'standings';
      /** Whether the files give the round a deadline, by `deadline` or `every`. */
      readonly hasDeadline?: boolean;
    }
  | { readonly kind: 'faction' | 'place'; readonly id: string };

export interface StandingsSpec {
  /** Numbers of a faction's state, each headed by the message `figure.<key>` or its track's name. */
  readonly columns: readonly string[];
  readonly ranking: readonly Criterion[];
  /** The part of a faction's page that explains a column that is no track. By default it is the rule set's panel. */
  readonly counts?: Readonly<Record<string, 'holdings' | 'battles'>>;
  /** Factions that play without a rank. */
  readonly guests?: readonly string[];
}

/** A section of the rules page: the message `rule.<id>` under the heading `rule.<id>.title`, or else `phase.<id>`. */
export interface RuleSection {
  readonly id: string;
  /** Filled into the message, in which a blank line parts paragraphs, † marks our ruling and ‡ our stand-in. */
  readonly facts?: Facts;
  readonly blocks?: readonly Block[];
}

/** One thing that a ruling can do besides `add`, `owner` and `waive`. The kit's `rulings` makes these. */
export interface RulingKind<T extends RuleTypes = RuleTypes> {
  /** Its key in a ruling. The form calls it by the message `ruling.<name>`. */
  readonly name: string;
  readonly forLeavers?: boolean | undefined;
  /** Runs for every ruling, whether or not replay reaches it. One that is only a form has neither this nor `apply`. */
  check?(ruling: Ruling<T>, setting: T['setting'], names: Names): void;
  apply?(game: Game<T>, ruling: Ruling<T>, note: Note): void;
  /** Whether the form has anything for it to act on. */
  applies(sight: Sight<T>, names: Names): boolean;
  compose(sight: Sight<T>, names: Names): Steps<WrittenKeys>;
}

/** A form of the rule set's own that answers no question, such as a log. It is titled by the message `form.<name>`. */
export interface OwnForm<T extends RuleTypes = RuleTypes, Recalled = unknown> {
  readonly name: string;
  /** A faction's form asks whose it is, unless a private link has said so. */
  readonly by: 'faction' | 'organiser';
  /** Whether it ends by offering a title and a story. */
  readonly takesStory?: boolean;
  /** Whether `sender`, a faction that is playing or `organiser`, has a use for it now. By default they have. */
  applies?(sight: Sight<T>, sender: string): boolean;
  /** Plain data from every round so far, since the sight that `compose` gets has no events. */
  recall?(rounds: readonly Sight<T>[]): Recalled;
  /** Gives the front-matter of a file for the round under way. */
  compose(request: { sight: Sight<T>; names: Names; sender: string; recalled: Recalled }): Steps<WrittenKeys>;
}

/** A place, by any of its names, and the new one that a file gives it. */
export interface Renaming {
  readonly place: string;
  readonly name: Located<string>;
}

export interface Starter {
  /** Whom the rules suit, as `chronicle init` lists them. */
  readonly suits: string;
  /** Flags of `chronicle init`. The first choice is the default. */
  readonly flags?: Readonly<Record<string, { readonly about: string; readonly choices: readonly string[] }>>;
  /** The factions of a campaign for which none are given. */
  readonly factions: readonly string[];
  /** Its usual length, if not its rule set's. It is `fixed` where its own games decide when it ends. */
  readonly rounds?: number | 'fixed';
  /** A playable campaign: set-up keys other than `title` and `rules`, and the keys of round 1 if it needs any. */
  make(request: StarterRequest): { readonly setUp: WrittenKeys; readonly firstRound?: WrittenKeys };
  /** Comments on what to change, each written above its key: `tracks`, or one under it, as `tracks.xp`. */
  readonly notes?: Readonly<Record<string, string>>;
}

export interface StarterRequest {
  /** Their keys, as the organiser typed them. */
  readonly factions: readonly string[];
  readonly flags: Readonly<Record<string, string | undefined>>;
  readonly random: Random;
  /** For what is to be sealed, since the seed of `random` is published. Absent where nothing is. */
  readonly secretRandom?: Random | undefined;
  /** For the names that it makes up. By default, English. */
  readonly language?: string | undefined;
  /** About how many places to make, in place of what suits that many factions. */
  readonly places?: number | undefined;
}

export interface RuleSet<T extends RuleTypes = RuleTypes> {
  readonly id: string;
  /** Its default length. Without one, a campaign runs until something ends it. */
  readonly rounds?: number;
  readonly keys: T['keys'];
  /** The rules that a ruling may waive, each named by the message `waivable.<rule>`. */
  readonly waivable?: readonly string[];
  /** Whether `postponed` is an outcome. By default it is the same as no outcome yet. */
  readonly postpones?: boolean;
  /** Whether rounds take games that nobody listed, and so `open: true` and `result: played`. */
  readonly takesUnlistedGames?: boolean;
  /** Whether a round under these options has orders. By default it has, if there is any stage among the keys. */
  asksForOrders?(options: Options<T>): boolean;
  /** The kinds of its questions, so that a form can find one by name. */
  readonly kinds?: readonly (Kind | Kind<never, unknown, never>)[];

  /** Checks the set-up and builds the board. */
  prepare(setUp: SetUp<T>): Prepared<T>;
  /** Checks options against the setting, as each round leaves them. `given` is those that it, or the set-up, writes. */
  checkOptions?(options: Options<T>, setting: T['setting'], names: Names, given: Mapping): void;
  /** Checks an entry against the setting, whether or not replay reaches it. */
  checkEntry?(entry: BattleEntry<Own<T, 'battle'>>, setting: T['setting'], names: Names): void;
  /** Checks its own keys of a round's file, whether or not replay reaches it. */
  checkFile?(file: RoundFile<Own<T, 'round'>>, context: FileContext<T>): void;
  /** The new names that a round's file gives places, so that files may use them. `game.renamePlace` puts each into effect. */
  renamings?(file: Mapping): readonly Renaming[];
  /** The setting as forms may publish it, where it tells of places that have yet to appear. */
  settingAmong?(setting: T['setting'], exists: (place: string) => boolean): T['setting'];
  /** Brings factions into play: those of round 1 during set-up, and later ones as their round starts. */
  join?(game: Game<T>, factions: readonly string[]): void;
  /** Removes a leaver's pieces. The engine then makes its places neutral. */
  leave?(game: Game<T>, faction: string): void;
  /** Clears what lasted one round, before leavers, joiners and rulings. */
  begin?(game: Game<T>): void;
  /** Everything between the `start` and `end` rulings. */
  round(game: Game<T>): void;
  /** Called as each game counts: that is, gets any outcome but void or postponed. */
  beforeBattle?(game: Game<T>, result: BattleResult<T, unknown>): void;
  /** Gives a game that counts its consequences, once every feature has had its `beforeBattle`. */
  afterBattle?(game: Game<T>, result: BattleResult<T, unknown>): void;
  /** Called once a place has been handed over in play. Those of joiners and leavers are left to `join` and `leave`. */
  ownerChanged?(game: Game<T>, place: string, note: Note | undefined): void;
  /** A faction's figure of a track that `isWorkedOut`. */
  workOut?(game: Game<T>, faction: string, track: string): number;
  /** Called after the `end` rulings. The round may still wait here. */
  end?(game: Game<T>): void;
  /** How such figures, and those of units, are worked out as the campaign stands. */
  workings?(game: Game<T>): Workings;
  /** Who has served, where the rules have the kit's units. */
  register?(game: Game<T>): Register;
  /** Asked as each round ends. By default the top of the table wins after the last. */
  winners?(game: Game<T>): readonly string[] | undefined;

  /** Whether `applyRuling` sees to the `add` of this ruling, in place of the engine. */
  addsItself?(ruling: Mapping): boolean;
  /** Applies a ruling's own keys, after the engine has applied its `add` and `owner`. */
  applyRuling?(game: Game<T>, ruling: Ruling<T>, note: Note): void;
  /** Called before a ruling hands a place over. It may fail, to refuse that. */
  handOver?(game: Game<T>, place: string, to: string | null, note: Note, typed: Located<string>): void;
  readonly rulings?: readonly RulingKind<T>[];
  readonly forms?: readonly OwnForm<T>[];
  /** Further steps in the form for any game that counts. They give more keys for its entry. */
  askAfterGame?(between: readonly string[], sight: Sight<T>): Steps<WrittenKeys>;

  /** Present if it hides anything beyond a stage that is still open. Audiences then default to the organiser alone. */
  readonly secrets?: {
    /** Whether everything is public, as replay stops. */
    lifted(game: Game<T>, finished: boolean): boolean;
    /** Whether the states of earlier rounds then stay as each viewer knew them. */
    readonly keepsPastStates?: boolean;
    /** Its keys of the set-up that hold secrets, and so may stand in a sealed file. Each needs a default. */
    readonly setUpKeys?: readonly string[];
    /** Who may know a ruling. By default, everyone. */
    rulingAudience?(game: Game<T>, ruling: Ruling<T>): Audience;
  };
  /** What a viewer may know besides owners and tracks, as JSON. `factions`, `sides` and `places` merge by id. */
  show?(game: Game<T>, viewer: Viewer): T['shown'];
  /** By default, the tracks, ranked by the first. */
  table?(setting: T['setting'], options: Options<T>): StandingsSpec;
  /** Its divisions, titles and scenarios, for the site to draw. `show` says how they stand. */
  league?(setting: T['setting']): Partial<League>;

  /** The board, `under` being what earlier features drew. Battles and captures at places are marked on it for you. */
  draw?(sight: Sight<T>, under?: Scene): Scene | undefined;
  /** The club's pictures that its pages show, such as a scene's `image`. They are checked and published. */
  pictures?(setting: T['setting'], state: T['state']): readonly Located<string>[];
  readonly symbols?: Readonly<Record<string, Drawing>>;
  /** Keys of `map` that list edges between hexes, such as `walls`. The map editor has a brush for each. */
  readonly mapEdges?: readonly string[];
  /** What the players of a pending game need at the table. */
  briefing?(sight: Sight<T>, battle: Battle): readonly Block[];
  panel?(sight: Sight<T>, page: PanelPage): readonly Block[];
  /** Table-side tools, for blocks of kind `tool`. */
  readonly tools?: Readonly<Record<string, (context: never, random: Random) => Steps<readonly Block[]>>>;
  rulebook?(setting: T['setting'], options: Options<T>): readonly RuleSection[];
  /** How a house rule tells an option's value, by option, where the value as it was read would not do. */
  optionsInWords?(setting: T['setting'], options: Options<T>): Facts;
  /** Its messages, which include `rules.name` and `rules.credit`, and may replace any of the site's. */
  readonly words: Catalogues;
  readonly starter?: Starter;
}
