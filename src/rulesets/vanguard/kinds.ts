import type { Kind } from '../../model/question.ts';
import { composeArmy } from './army-form.ts';
import { judgeArmy } from './army.ts';
import type { Field, Report } from './field.ts';
import { composePursuit } from './pursuit-form.ts';
import { judgePursuit, type Pursuit } from './pursuit.ts';
import { composeReport } from './report-form.ts';
import { judgeReport } from './report.ts';
import type { Entry, Listed, Part } from './types.ts';

export const armyKind: Kind<{ readonly size: number }, Listed[]> = {
  name: 'army',
  judge: judgeArmy,
  compose: composeArmy,
};

export const battleKind: Kind<Field, Report[], Entry> = { name: 'battle', judge: judgeReport, compose: composeReport };

export const pursuitKind: Kind<Pursuit, Part[]> = { name: 'pursuit', judge: judgePursuit, compose: composePursuit };
