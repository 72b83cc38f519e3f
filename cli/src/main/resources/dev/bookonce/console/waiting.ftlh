<@page title="Waiting" reloading=true>
  <section class="card empty">
    <h1>Waiting for what comes of it</h1>
    <p>This page reloads until then. The work goes on if you leave.</p>
    <p><a class="button" href="${back}">Do not wait</a></p>
  </section>
</@page>
