/** All that the page does by script. Without it, times are absolute and everything else still opens. */
export const SCRIPT = `
const relative = new Intl.RelativeTimeFormat('en');
const units = [['day', 86400000], ['hour', 3600000], ['minute', 60000]];

function showAges() {
  for (const time of document.querySelectorAll('time')) {
    const age = Date.now() - Date.parse(time.dateTime);
    // A time in the future means a wrong clock, so the absolute time stays.
    if (!(age > -60000)) continue;
    const unit = units.find(([, length]) => age >= length);
    time.textContent = unit ? relative.format(-Math.floor(age / unit[1]), unit[0]) : 'just now';
  }
}

function reveal(hash) {
  const target = document.getElementById(hash.slice(1));
  if (!target) return;
  document.querySelector('.drawer:popover-open')?.hidePopover();
  for (let fold = target.closest('details'); fold; fold = fold.parentElement.closest('details')) fold.open = true;
  target.scrollIntoView();
}

showAges();
setInterval(showAges, 30000);
reveal(location.hash);
addEventListener('click', (event) => reveal(event.target.closest('a[href^="#"]')?.hash ?? ''));
`;
