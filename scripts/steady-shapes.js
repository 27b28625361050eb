import { Visitor } from 'rolldown/utils';

/**
 * Node 20 gives each object made by `{ ...base, more }` a hidden class of its own, which slows its making sixfold and
 * all that reads it too. `{ ...null, ...base, more }` is the same object, without that.
 */
export const steadyShapes = {
  name: 'steady-shapes',
  generateBundle(_, chunks) {
    for (const chunk of Object.values(chunks)) {
      const cuts = [0];
      const visitor = new Visitor({
        ObjectExpression({ properties: [first, second] }) {
          if (second && first.type === 'SpreadElement') cuts.push(first.start);
        },
      });
      visitor.visit(this.parse(chunk.code));
      chunk.code = cuts.map((start, index) => chunk.code.slice(start, cuts[index + 1])).join('...null, ');
    }
  },
};
