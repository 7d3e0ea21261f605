import book from 'framework7-icons/svg/book.svg?raw';
import cart from 'framework7-icons/svg/cart.svg?raw';
import cartFill from 'framework7-icons/svg/cart_fill.svg?raw';
import checkmarkSeal from 'framework7-icons/svg/checkmark_seal.svg?raw';
import checkmarkSealFill from 'framework7-icons/svg/checkmark_seal_fill.svg?raw';
import chevronLeft from 'framework7-icons/svg/chevron_left.svg?raw';
import chevronRight from 'framework7-icons/svg/chevron_right.svg?raw';
import creditcard from 'framework7-icons/svg/creditcard.svg?raw';
import drop from 'framework7-icons/svg/drop.svg?raw';
import gearshape from 'framework7-icons/svg/gear_alt.svg?raw';
import heart from 'framework7-icons/svg/heart.svg?raw';
import heartFill from 'framework7-icons/svg/heart_fill.svg?raw';
import houseFill from 'framework7-icons/svg/house_fill.svg?raw';
import infoCircle from 'framework7-icons/svg/info_circle.svg?raw';
import line3HorizontalDecreaseCircle from 'framework7-icons/svg/line_horizontal_3_decrease_circle.svg?raw';
import magnifyingglass from 'framework7-icons/svg/search.svg?raw';
import minusCircle from 'framework7-icons/svg/minus_circle.svg?raw';
import personCropCircleFill from 'framework7-icons/svg/person_crop_circle_fill.svg?raw';
import plusCircle from 'framework7-icons/svg/plus_circle.svg?raw';
import questionmarkCircle from 'framework7-icons/svg/question_circle.svg?raw';
import shippingbox from 'framework7-icons/svg/shippingbox.svg?raw';
import sliderHorizontal3 from 'framework7-icons/svg/slider_horizontal_3.svg?raw';
import squareAndPencil from 'framework7-icons/svg/square_pencil.svg?raw';
import star from 'framework7-icons/svg/star.svg?raw';
import starFill from 'framework7-icons/svg/star_fill.svg?raw';
import sunMax from 'framework7-icons/svg/sun_max.svg?raw';
import textBubble from 'framework7-icons/svg/text_bubble.svg?raw';
import wifiExclamationmark from 'framework7-icons/svg/wifi_exclamationmark.svg?raw';
import xmark from 'framework7-icons/svg/xmark.svg?raw';

/** Open stand-ins for the app's SF Symbols, which may not be shipped on the web. */
export const symbols = {
  book,
  cart,
  'cart.fill': cartFill,
  'checkmark.seal': checkmarkSeal,
  'checkmark.seal.fill': checkmarkSealFill,
  'chevron.left': chevronLeft,
  'chevron.right': chevronRight,
  creditcard,
  drop,
  gearshape,
  heart,
  'heart.fill': heartFill,
  'house.fill': houseFill,
  'info.circle': infoCircle,
  'line.3.horizontal.decrease.circle': line3HorizontalDecreaseCircle,
  magnifyingglass,
  'minus.circle': minusCircle,
  'person.crop.circle.fill': personCropCircleFill,
  'plus.circle': plusCircle,
  'questionmark.circle': questionmarkCircle,
  shippingbox,
  'slider.horizontal.3': sliderHorizontal3,
  'square.and.pencil': squareAndPencil,
  star,
  'star.fill': starFill,
  'sun.max': sunMax,
  'text.bubble': textBubble,
  'wifi.exclamationmark': wifiExclamationmark,
  xmark,
};

export type SymbolName = keyof typeof symbols;
