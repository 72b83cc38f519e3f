<#assign title = (status == 404)?then("Not found", "That did not work")>
<@page title>
  <section class="card empty">
    <h1>${title}</h1>
    <p>${message}</p>
    <p><a class="button" href="/">To the start</a></p>
  </section>
</@page>
