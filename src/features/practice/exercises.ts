// Brings a lesson's exercises to life. They are plain HTML, from Exercise.astro.
import { isSameAnswer } from '../../ui/typed-answers.ts';
import type { Solved } from './Checklist.tsx';
import { markSolved, solvedExercises } from './progress.ts';

const solved = solvedExercises();

for (const exercise of document.querySelectorAll<HTMLElement>('[data-exercise]')) {
  const { exercise: id = '', unsaved = '' } = exercise.dataset;
  const feedback = exercise.querySelector('.feedback') as HTMLElement;
  const isQuiz = !exercise.querySelector('figure');
  const finish = (isEarned: boolean, answer?: string): void => {
    exercise.querySelector('.explanation')?.setAttribute('open', '');
    if (!isEarned) return;
    exercise.classList.add('solved');
    if (!markSolved(id, answer))
      feedback.textContent = `${isQuiz ? feedback.textContent : ''} ${unsaved}`;
  };
  exercise.classList.toggle('solved', solved.has(id));
  exercise.addEventListener('solved', (event) => {
    const { answer } = (event as CustomEvent<Solved>).detail;
    finish(answer !== undefined, answer);
  });

  const form = exercise.querySelector('form');
  // A verdict is of one answer, and a second wrong one must be seen to have been checked.
  form?.addEventListener('input', () => (feedback.textContent = ''));
  form?.addEventListener('submit', (event) => {
    event.preventDefault();
    const { answers, right, wrong } = form.dataset;
    const given = String(new FormData(form).get('answer'));
    const isRight = (JSON.parse(answers ?? '') as (string | number)[]).some((answer) =>
      isSameAnswer(given, answer),
    );
    const why = form.querySelector<HTMLElement>(':checked')?.dataset.why ?? '';
    feedback.textContent = `${isRight ? right : wrong} ${why}`;
    feedback.classList.toggle('right', isRight);
    if (isRight) finish(true);
  });
}
