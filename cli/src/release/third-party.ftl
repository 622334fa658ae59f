Libraries in lib/
=================

Each is a separate jar, exactly as its makers publish it, and stays under its own licence. Where several licences are
listed, the library's own terms say whether they are a choice. Many jars hold their licence and notices under META-INF.
JFreeChart is under the LGPL: you may put another build of it in place of its jar, and its site has the source.
<#list dependencyMap as entry>
<#assign library = entry.getKey()/>

${library.artifactId}-${library.version}.jar (${library.groupId})
<#if library.url??>
  Site: ${library.url}
</#if>
<#list library.licenses as licence>
  Licence: ${licence.name}<#if licence.url??>, ${licence.url}</#if>
</#list>
</#list>
