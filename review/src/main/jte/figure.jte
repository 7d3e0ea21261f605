@param String path
@param String title
@param String note
<figure>
  <figcaption><strong>${title}</strong> <small>${note}</small></figcaption>
  <a href="${Formats.url(path)}"><img loading="lazy" src="${Formats.url(path)}" alt="${title}, at full size"></a>
</figure>
