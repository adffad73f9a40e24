// Stands between a program's worker and the page, which hears only what it has asked for: one
// checked reply to each request, a piece at a time.
import type { RunRequest } from '../../../engine/program/runner.ts';
import type { Files } from './files.ts';
import { type Piece, piecesOf } from './pieces.ts';
import { readReply } from './reply.ts';

/** Null asks for the next piece. */
export type Question = { readonly files: Files } | RunRequest | null;

const VALUES_IN_A_PIECE = 20_000;

function* answer(reply: unknown, request: RunRequest): Generator<Piece> {
  // This stops the program's clock, before the slow work of checking.
  yield { path: [], items: [] };
  yield* piecesOf(readReply(reply, request.inputs.length), VALUES_IN_A_PIECE);
}

self.onmessage = ({ ports: [program] }) => {
  let pieces: Generator<Piece>;
  const sendPiece = (): void => postMessage(pieces.next().value);
  self.onmessage = ({ data: question }: MessageEvent<Question>) => {
    if (!question) return sendPiece();
    program.onmessage = ({ data: reply }) => {
      program.onmessage = () => program.close();
      if ('files' in question) return postMessage(reply);
      pieces = answer(reply, question);
      sendPiece();
    };
    program.postMessage('files' in question ? question.files : question);
  };
};
