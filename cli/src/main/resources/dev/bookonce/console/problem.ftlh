<#assign title = (problem.status == 404)?then("Not found", "That did not work")>
<@page title>
  <section class="card empty">
    <h1>${title}</h1>
    <p>${problem.text}</p>
    <p><a class="button" href="${back}"><#if shop??>Go back<#else>To the start</#if></a></p>
  </section>
</@page>
