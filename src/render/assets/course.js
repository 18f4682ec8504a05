// The lessons, one at a time, chosen by the address's #name.

const course = JSON.parse(document.getElementById('course').textContent);
const built = new Map();  // so that answers survive a visit to another lesson

function giveFeedback(form, mood, text) {
  const feedback = form.querySelector('.feedback');
  feedback.className = `feedback ${mood}`;
  feedback.textContent = text;
}

function solution({answer, unit, why}) { return `The simulator gives ${answer} ${unit}. ${why}`; }

function setUpQuestion(form, question, reveal) {
  form.querySelector('legend').textContent = question.text;
  question.choices.forEach((choice, index) => {
    const label = addElement(form.querySelector('.choices'), 'label');
    Object.assign(addElement(label, 'input'), {type: 'radio', name: 'choice', value: index, required: true});
    label.append(` about ${choice} ${question.unit}`);
  });
  form.onsubmit = (event) => {
    event.preventDefault();
    const isRight = Number(form.elements.choice.value) === question.right;
    giveFeedback(
        form, isRight ? 'right' : 'wrong', `${isRight ? 'Right.' : 'Not quite.'} ${solution(question)}`);
    reveal();
  };
  form.querySelector('.skip').onclick = reveal;
}

// "8,000" and "8 000" are thousands; "10,1" is a decimal comma.
function readNumber(text) { return parseFloat(text.replace(/[\s,](?=\d{3}(\D|$))/g, '').replace(',', '.')); }

function buildExercise(exercise) {
  const form = fromTemplate('exercise-template');
  form.querySelector('.text').textContent = exercise.text;
  form.querySelector('.unit').textContent = exercise.unit;
  form.onsubmit = (event) => {
    event.preventDefault();
    const given = readNumber(form.querySelector('input').value);
    if (Math.abs(given - exercise.answer) <= course.tolerance * exercise.answer) {
      giveFeedback(form, 'right', `Right. ${solution(exercise)}`);
    } else {
      giveFeedback(
          form, 'wrong',
          Number.isNaN(given) ? 'Type a number.' :
                                `Not quite: that is too ${given < exercise.answer ? 'low' : 'high'}.`);
    }
  };
  form.querySelector('.reveal').onclick = () => giveFeedback(form, '', solution(exercise));
  return form;
}

function buildLesson(lesson, index) {
  const article = fromTemplate('lesson-template');
  const part = (selector) => article.querySelector(selector);
  part('.title').textContent = `${index + 1}. ${lesson.title}`;
  part('.title').hidden = course.lessons.length === 1;
  part('.aim').textContent = lesson.aim;
  lesson.explanation.forEach((text) => addElement(part('.explanation'), 'p', text));
  part('.example').textContent = lesson.example.text;
  part('.simulated').textContent = `${lesson.example.answer} ${lesson.example.unit}`;
  setUpQuestion(part('.question'), lesson.question, () => part('.result').hidden = false);
  part('.exhibits')
      .append(...lesson.exhibits.map((exhibit) => new Exhibit(exhibit, course.pictures).element));
  part('.exercises').append(...lesson.exercises.map(buildExercise));
  part('.command').textContent = lesson.command;
  const next = course.lessons[index + 1];
  if (next) {
    Object.assign(part('.next'), {hidden: false, href: addressOf(next), textContent: `Next: ${next.title}`});
  }
  return article;
}

function addressOf(lesson) { return `#${encodeURIComponent(lesson.name)}`; }

function showLesson() {
  const index = Math.max(0, course.lessons.findIndex((lesson) => addressOf(lesson) === location.hash));
  if (!built.has(index)) {
    built.set(index, buildLesson(course.lessons[index], index));
  }
  document.getElementById('lesson').replaceChildren(built.get(index));
  document.querySelectorAll('#contents a')
      .forEach((link, i) => link.ariaCurrent = i === index ? 'page' : null);
}

if (course.lessons.length > 1) {
  for (const lesson of course.lessons) {
    addElement(addElement(document.getElementById('contents'), 'li'), 'a', lesson.title).href =
        addressOf(lesson);
  }
}
window.onhashchange = () => {
  showLesson();
  document.querySelector('article .title').focus();
};
showLesson();
