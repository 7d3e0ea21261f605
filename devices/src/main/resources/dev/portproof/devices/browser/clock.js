// Moves the page's calendar by a fixed amount. Time still runs, and timers stay real, so debouncers work.

const RealDate = Date;
const realNow = Date.now;
let clockShift;
const shiftedNow = () => realNow() + clockShift;

function replaceDate() {
  const Shifted = new Proxy(RealDate, {
    apply: () => new RealDate(shiftedNow()).toString(),
    construct: (target, values, subclass) => Reflect.construct(target, values.length > 0 ? values : [shiftedNow()], subclass),
  });
  RealDate.now = shiftedNow;
  window.Date = RealDate.prototype.constructor = Shifted;
}

// These read the clock themselves when they are given no date.
function shiftFormats() {
  const formats = Intl.DateTimeFormat.prototype;
  const format = Object.getOwnPropertyDescriptor(formats, 'format').get;
  const formatToParts = formats.formatToParts;
  Object.defineProperty(formats, 'format', {
    get() {
      return (date = shiftedNow()) => format.call(this)(date);
    },
  });
  formats.formatToParts = function (date = shiftedNow()) {
    return formatToParts.call(this, date);
  };
}

function shiftTemporal({ Now, Instant }) {
  Now.instant = () => Instant.fromEpochMilliseconds(shiftedNow());
  Now.zonedDateTimeISO = (zone = Now.timeZoneId()) => Now.instant().toZonedDateTimeISO(zone);
  for (const part of ['DateTime', 'Date', 'Time']) {
    Now[`plain${part}ISO`] = (zone) => Now.zonedDateTimeISO(zone)[`toPlain${part}`]();
  }
}

// The browser expires cookies by the real clock, and would drop one that the page means to keep for a week.
function shiftCookies() {
  const cookie = Object.getOwnPropertyDescriptor(Document.prototype, 'cookie');
  const real = (whole, key, date) => {
    const end = RealDate.parse(date);
    return Number.isNaN(end) ? whole : key + new RealDate(Math.max(0, end - clockShift)).toUTCString();
  };
  Object.defineProperty(Document.prototype, 'cookie', {
    set(text) {
      cookie.set.call(this, String(text).replace(/(;\s*expires\s*=)([^;]*)/i, real));
    },
  });
}

portproof.shiftClock = (milliseconds) => {
  if (clockShift === undefined) {
    replaceDate();
    shiftFormats();
    shiftCookies();
    if (window.Temporal) shiftTemporal(window.Temporal);
  }
  clockShift = milliseconds;
};
