<#-- Widths are in per cent and heights in pixels, so that the chart fits any width and its text keeps its size. -->
<#assign slot = 100 / chart.bars?size>
<#function across place><#return (place * slot)?string["0.###"] + "%"></#function>
<#function barY count><#return 170 - 160 * count / chart.ceiling></#function>
<#function rateY bar><#return 266 - 48 * [bar.duplicateRate?number, 1]?min></#function>
<#macro rule y label><line class="rule" x2="100%" y1="${y}" y2="${y}"/><text x="-8" y="${y + 4}" text-anchor="end">${label}</text></#macro>

<svg class="chart" height="290" role="img" aria-label="Deliveries by outcome, and the duplicate rate, for each of the last 24 hours">
  <#list (0..4)?map(step -> chart.ceiling * step / 4) as count><@rule barY(count) count?string[",##0"]/></#list>
  <text class="heading" y="204">Duplicate rate</text>
  <@rule 218 "100%"/><@rule 242 "50%"/><@rule 266 "0%"/>
  <#list chart.bars as bar>
    <#assign hour = bar.hour?string["00"] + ":00" middle = across(bar?index + 0.5)>
    <#list bar.slices as slice>
      <rect class="${slice.outcome}" x="${across(bar?index + 0.14)}" width="${across(0.72)}" y="${barY(slice.top)}" height="${160 * slice.count / chart.ceiling}"><title>${hour}: ${slice.count} ${slice.outcome}</title></rect>
    </#list>
    <#if bar.duplicateRate??>
      <#if bar?has_next && chart.bars[bar?counter].duplicateRate??>
        <line class="rate" x1="${middle}" y1="${rateY(bar)}" x2="${across(bar?index + 1.5)}" y2="${rateY(chart.bars[bar?counter])}"/>
      </#if>
      <circle class="duplicate" cx="${middle}" cy="${rateY(bar)}" r="3"><title>${hour}: ${percent(bar.duplicateRate)}</title></circle>
    </#if>
    <#if bar?index % 4 == 3><text x="${middle}" y="286" text-anchor="middle">${hour}</text></#if>
  </#list>
</svg>
