<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-vaward">
    <comment>Vaward document</comment>
    <comment xml:lang="de">Vaward-Dokument</comment>
    <comment xml:lang="fr">Document Vaward</comment>
    <sub-class-of type="application/json"/>
    <icon name="vaward"/>
    <glob pattern="*.vaward"/>
  </mime-type>
</mime-info>
