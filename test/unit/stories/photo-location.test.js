import { crc32, deflateSync } from 'node:zlib';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import { hasLocation, withoutLocation } from '../../../src/stories/photo-location.ts';

const plain = () => sharp({ create: { width: 4, height: 3, channels: 3, background: 'red' } });
const GPS = { IFD3: { GPSLatitudeRef: 'N', GPSLatitude: '51/1 30/1 3230/100' } };

async function pngWith(keyword, text) {
  const png = await plain().png().toBuffer();
  const typed = Buffer.concat([Buffer.from(`zTXt${keyword}\0\0`), deflateSync(text)]);
  const chunk = Buffer.concat([Buffer.alloc(4), typed, Buffer.alloc(4)]);
  chunk.writeUInt32BE(typed.length - 4);
  chunk.writeUInt32BE(crc32(typed), chunk.length - 4);
  return Buffer.concat([png.subarray(0, 33), chunk, png.subarray(33)]);
}

const { exif } = await sharp(await plain().withExif(GPS).jpeg().toBuffer()).metadata();

test.each([
  ['XML:com.adobe.xmp', '<rdf:Description exif:GPSLatitude="51,30.5N"/>'],
  ['Raw profile type exif', `\nexif\n ${exif.length}\n${exif.toString('hex').replace(/.{72}/g, '$&\n')}\n`],
])('a location that is compressed into a PNG as "%s" is found, and removed', async (keyword, text) => {
  const [placed, other] = [await pngWith(keyword, text), await pngWith(keyword, 'Painted by Ana')];
  const stripped = withoutLocation(placed);
  expect([placed, stripped, other].map(hasLocation)).toEqual([true, false, false]);
  expect(await sharp(stripped).raw().toBuffer()).toEqual(await plain().raw().toBuffer());
});
