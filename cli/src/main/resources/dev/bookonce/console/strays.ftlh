<@page "Strays">
  <div class="title">
    <div>
      <h1>Strays</h1>
      <p class="quiet">Signed webhooks that led to no order. They are kept for 90 days. The sweep books whatever they were about.</p>
    </div>
  </div>
  <section class="card">
    <@table list.items, ["Received", "Topic", "Why", ""] nothing("There is none.") true; stray>
      <td class="name"><@time stray.receivedAt/></td>
      <td class="name">${stray.delivery.topic}</td>
      <td class="prose">${stray.delivery.reason!stray.delivery.outcome}</td>
      <td><#if stray.delivery.hasBody><a href="${link("strays", stray.delivery.key)}">raw body</a></#if></td>
    </@table>
  </section>
  <@nextPage list/>
</@page>
