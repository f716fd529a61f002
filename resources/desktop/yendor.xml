<?xml version="1.0" encoding="UTF-8"?>
<!-- Each is a SQLite file with its own application id, at byte 68. The priority puts that before plain SQLite's 50. -->
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-yendor-pack">
    <comment>Yendor pack</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="yendor"/>
    <glob pattern="*.ypack"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="YPAK"/>
      </match>
    </magic>
  </mime-type>
  <mime-type type="application/x-yendor-save">
    <comment>Yendor saved game</comment>
    <sub-class-of type="application/vnd.sqlite3"/>
    <icon name="yendor"/>
    <glob pattern="*.ysave"/>
    <magic priority="60">
      <match type="string" offset="0" value="SQLite format 3">
        <match type="string" offset="68" value="YSAV"/>
      </match>
    </magic>
  </mime-type>
</mime-info>
