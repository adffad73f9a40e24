// Makes reports of whatever a program's worker sent.
import * as v from 'valibot';
import { PROGRAM_LIMITS } from '../../../engine/program/program.ts';
import { type Failure, Report } from '../../../engine/program/report.ts';

const LONGEST_MESSAGE = 1000;
const Crash = v.object({ name: v.string(), message: v.string() });
const Reports = v.array(Report);

/** The reports for so many inputs. Anything else becomes the report of a failure. */
export function readReply(reply: unknown, inputs: number): Report[] {
  if (v.is(Crash, reply)) return crashed(reply.name, reply.message);
  if (typeof reply === 'string' && reply.length > PROGRAM_LIMITS.reply) {
    return failedWith({ kind: 'limit', limit: 'reply' });
  }
  const reports = parse(reply);
  if (reports && isComplete(reports, inputs)) return reports;
  return crashed('Error', 'The program damaged the record of its run.');
}

function parse(reply: unknown): Report[] | undefined {
  const json = v.pipe(v.string(), v.parseJson(), Reports);
  const { success, output } = v.safeParse(json, reply, { abortEarly: true });
  return success ? output : undefined;
}

function isComplete(reports: Report[], inputs: number): boolean {
  return reports.length === inputs || (reports.length < inputs && !!reports.at(-1)?.failure);
}

function crashed(name: string, message: string): Report[] {
  return failedWith({
    kind: 'exception',
    name: name.slice(0, LONGEST_MESSAGE),
    message: message.slice(0, LONGEST_MESSAGE),
  });
}

export function failedWith(failure: Failure): Report[] {
  return [{ holders: [], result: null, failure, work: 0, output: '' }];
}
