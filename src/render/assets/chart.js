// A bar chart in which one bar is the current one, and any can be picked.

function svgElement(parent, tag, attributes, text = '') {
  const element = document.createElementNS('http://www.w3.org/2000/svg', tag);
  Object.entries(attributes).forEach(([name, value]) => element.setAttribute(name, value));
  element.textContent = text;
  return parent.appendChild(element);
}

// 1, 2 or 5 times a power of ten, such that about four steps reach `top`.
function tickStep(top) {
  const power = 10 ** Math.floor(Math.log10(top / 4));
  return power * [1, 2, 5, 10].find((digit) => digit * power >= top / 4);
}

function drawChart(holder, {bars, current, top, xLabel, yLabel, onPick}) {
  const [left, right, high, low] = [52, 415, 26, 165];
  holder.replaceChildren();
  const svg = svgElement(
      holder, 'svg', {'viewBox': '0 0 420 205', 'role': 'img', 'aria-label': `${yLabel} by ${xLabel}`});
  const step = tickStep(top || 1);
  const steps = Math.ceil((top || 1) / step - 0.02);
  const y = (value) => low - (low - high) * value / (steps * step);
  for (let i = 0; i <= steps; i++) {
    svgElement(svg, 'line', {class: 'grid', x1: left, x2: right, y1: y(i * step), y2: y(i * step)});
    svgElement(
        svg, 'text', {'x': left - 5, 'y': y(i * step) + 4, 'text-anchor': 'end'},
        Number((i * step).toPrecision(3)));
  }
  const pitch = (right - left) / bars.length;
  bars.forEach(({name, value}, i) => {
    const height = Math.max(low - y(value), 1);
    const bar = svgElement(svg, 'rect', {
      class: i === current ? 'bar current' : 'bar',
      x: left + pitch * (i + 0.1),
      y: low - height,
      width: pitch * 0.8,
      height
    });
    svgElement(bar, 'title', {}, `${name}: ${value}`);
    bar.addEventListener('click', () => onPick(i));
    if (i % Math.ceil(bars.length / 16) === 0) {
      svgElement(svg, 'text', {'x': left + pitch * (i + 0.5), 'y': low + 15, 'text-anchor': 'middle'}, name);
    }
  });
  svgElement(svg, 'text', {x: 0, y: 12}, yLabel);
  svgElement(svg, 'text', {'x': (left + right) / 2, 'y': 200, 'text-anchor': 'middle'}, xLabel);
}
