<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Land" tilewidth="14" tileheight="12" spacing="1" margin="1" tilecount="6" columns="3">
 <tileoffset x="1" y="-2"/>
 <properties>
  <property name="artist" value="nobody"/>
 </properties>
 <image source="land.png" trans="ff00ff" width="45" height="27"/>
 <tile id="0" type="water" probability="0.5">
  <properties>
   <property name="solid" type="bool" value="true"/>
   <property name="sound" type="file" value="../sounds/splash.ogg"/>
  </properties>
  <animation>
   <frame tileid="0" duration="100"/>
   <frame tileid="4" duration="50"/>
  </animation>
 </tile>
 <tile id="1" type="bridge">
  <properties>
   <property name="cost" type="int" value="2"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="2" type="chest">
  <properties>
   <property name="cost" type="float" value="5"/>
   <property name="gold" type="int" value="1"/>
   <property name="locked" type="bool" value="false"/>
   <property name="weight" type="int" value="9"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="3" width="4" height="5"/>
  </objectgroup>
 </tile>
</tileset>
