// One simulation: its controls, the coloured network, the chart, and the lists of links and flows.

function fromTemplate(id) { return document.getElementById(id).content.firstElementChild.cloneNode(true); }

function addElement(parent, tag, text = '') {
  const element = document.createElement(tag);
  element.textContent = text;
  return parent.appendChild(element);
}

let optionsMade = 0;

// A list that is pointed at with the mouse, a finger or the arrow keys.
function fillList(list, texts, onPoint) {
  list.replaceChildren();
  list.removeAttribute('aria-activedescendant');
  let current = -1;
  const point = (index) => {
    list.children[current]?.removeAttribute('aria-selected');
    current = Math.max(0, Math.min(texts.length - 1, index));
    onPoint(current);
    list.children[current].setAttribute('aria-selected', 'true');
    list.setAttribute('aria-activedescendant', list.children[current].id);
  };
  texts.forEach((text, index) => {
    const item = addElement(list, 'li', text);
    item.id = `option${optionsMade++}`;
    item.setAttribute('role', 'option');
    item.onmousemove = item.onclick = () => point(index);
  });
  list.onkeydown = (event) => {
    const move = {
      ArrowDown: 1,
      ArrowUp: -1,
      PageDown: 8,
      PageUp: -8,
      End: texts.length,
      Home: -texts.length
    }[event.key];
    if (move && texts.length > 0) {
      event.preventDefault();
      point(current + move);
      list.scrollTop = list.children[current].offsetTop - list.clientHeight / 2;
    }
  };
}

class Exhibit {
  constructor(data, pictures) {
    this.data = data;
    this.pictures = pictures;
    this.element = fromTemplate('exhibit-template');
    this.part('.title').textContent = data.title;
    this.part('.text').textContent = data.text;
    this.slider = this.part('.stepper input');
    this.selects = data.controls.map((control) => this.addControl(control));
    this.slider.oninput = () => this.update();
    this.part('.back').onclick = () => this.goToPhase(this.slider.valueAsNumber - 1);
    this.part('.forward').onclick = () => this.goToPhase(this.slider.valueAsNumber + 1);
    this.update();
  }

  part(selector) { return this.element.querySelector(selector); }

  addControl({name, labels, start}) {
    const label = document.createElement('label');
    label.textContent = `${name} `;
    const select = addElement(label, 'select');
    labels.forEach((text) => addElement(select, 'option', text));
    select.selectedIndex = start;
    select.onchange = () => this.update();
    this.part('.stepper').before(label);
    return select;
  }

  goToPhase(index) {
    this.slider.value = index;
    this.update();
  }

  // The run that the controls choose, with the first control at `first`.
  runAt(first) {
    const choice = (select, i) => i === 0 ? first : select.selectedIndex;
    return this.data
        .runs[this.selects.reduce((index, select, i) => index * select.length + choice(select, i), 0)];
  }

  update() {
    const {metric, unit} = this.data;
    this.run = this.runAt(this.selects[0].selectedIndex);
    const hasPhases = this.run.frames.length > 1;
    this.slider.max = this.run.frames.length - 1;
    this.part('.stepper').hidden = !hasPhases;
    const frame = this.run.frames[this.slider.valueAsNumber];
    this.loads = new Map(frame.loads.map(([link, use, step]) => [link, {use, step}]));
    this.flows = frame.flows.map(
        ([from, to, bytes, start, end, limit, path]) => ({from, to, bytes, start, end, limit, path}));
    this.part('.reading').textContent =
        `${hasPhases ? `Phase ${frame.name}: ${metric}` : metric[0].toUpperCase() + metric.slice(1)} ${
            frame.value} ${unit}`;

    const links = [...this.loads.keys()].sort((a, b) => this.loads.get(b).use - this.loads.get(a).use);
    fillList(
        this.part('.links'), links.map((link) => `${this.percent(link)} ${this.run.links[link][0]}`),
        (i) => this.pointAtLink(links[i]));
    fillList(
        this.part('.flows'), this.flows.map((flow) => `${flow.from} → ${flow.to}: ends at ${flow.end} us`),
        (i) => this.pointAtFlow(this.flows[i]));
    this.drawNetwork();
    this.drawChart(hasPhases);
    this.light(
        [], null,
        'Point at a link, in the picture or in the list, to see the flows that share it. Point at a flow to see its path and its limit.');
  }

  drawNetwork() {
    this.part('.picture').innerHTML = this.pictures[this.run.picture];
    this.part('.picture svg').onmouseleave = () => this.part('.network').classList.remove('pointing');
    this.shapes = [...this.element.querySelectorAll('[data-links]')].map((element) => {
      const links = element.dataset.links.split(' ').map(Number);
      const use = (link) => this.loads.get(link)?.use ?? 0;
      const busiest = links.reduce((a, b) => use(b) > use(a) ? b : a);
      element.replaceChildren();  // the tooltip is that of an idle network
      element.classList.replace('load0', `load${this.loads.get(busiest)?.step ?? 0}`);
      return {element, links, busiest, use: use(busiest)};
    });
    // Wires go under the boxes, the busy ones on top, each with a wider target for the pointer.
    const boxes = this.part('.network .node, .network .switch');
    for (const {element, busiest} of [...this.shapes].sort((a, b) => a.use - b.use)) {
      let target = element;
      if (element.matches('.wire')) {
        target = svgElement(element.parentNode, 'path', {class: 'target', d: element.getAttribute('d')});
        boxes.before(element, target);
      }
      target.onmouseenter = target.onclick = () => this.pointAtLink(busiest);
    }
  }

  drawChart(hasPhases) {
    const {controls, runs, metric, unit} = this.data;
    const select = this.selects[0];
    const bars = hasPhases ?
        this.run.frames :
        controls[0].labels.map((name, i) => ({name, value: this.runAt(i).frames[0].value}));
    const scale =
        hasPhases ? runs.flatMap((run) => run.frames) : bars;  // a fixed axis shows what a control changes
    drawChart(this.part('.chart'), {
      bars,
      current: hasPhases ? this.slider.valueAsNumber : select.selectedIndex,
      top: Math.max(...scale.map((bar) => bar.value)),
      xLabel: hasPhases ? 'phase' : controls[0].name,
      yLabel: `${metric} (${unit})`,
      onPick: (i) => {
        select.selectedIndex = hasPhases ? select.selectedIndex : i;
        this.goToPhase(hasPhases ? i : 0);
      },
    });
  }

  percent(link) {
    const use = Math.min(100, 100 * this.loads.get(link).use);
    return `${use < 1 ? use.toPrecision(1) : Math.round(use)}%`;
  }

  pointAtLink(link) {
    if (!this.loads.has(link)) {
      this.light([link], null, 'This link is idle.');
      return;
    }
    const [name, kind, rate] = this.run.links[link];
    const sharing = this.flows.filter((flow) => flow.path.includes(link));
    const listed = sharing.slice(0, 24).map((flow) => `${flow.from} → ${flow.to}`).join(', ') +
        (sharing.length > 24 ? ' and more' : '');
    const limited = sharing.filter((flow) => flow.limit === link).length;
    this.light(
        sharing.flatMap((flow) => flow.path), link,
        `${name} (${kind}, ${rate}) is ${this.percent(link)} used. It carries ${sharing.length} ${
            sharing.length === 1 ? 'flow' : 'flows'}: ${listed}. It is the limit of ${limited}.`);
    this.flows.forEach(
        (flow, i) => this.part('.flows').children[i].classList.toggle('related', flow.path.includes(link)));
  }

  pointAtFlow({from, to, bytes, start, end, limit, path}) {
    const why = limit === null ? 'the bytes that it can keep in flight' :
                                 `${this.run.links[limit][0]} (${this.run.links[limit][1]})`;
    this.light(
        path, limit,
        `Rank ${from} sends ${bytes} bytes to rank ${to}. They flow from ${start} to ${end} us, limited by ${
            why}. Path: ${path.map((link) => this.run.links[link][0]).join(', ')}.`);
  }

  light(links, limit, text) {
    const lit = new Set(links);
    this.part('.network').classList.toggle('pointing', lit.size > 0);
    for (const shape of this.shapes) {
      shape.element.classList.toggle('lit', shape.links.some((link) => lit.has(link)));
      shape.element.classList.toggle('limit', shape.links.includes(limit));
    }
    this.element.querySelectorAll('.related, [aria-selected]').forEach((item) => {
      item.classList.remove('related');
      item.removeAttribute('aria-selected');
    });
    this.part('.detail').textContent = text;
  }
}
