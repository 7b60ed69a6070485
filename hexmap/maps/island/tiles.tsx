<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Island" tilewidth="56" tileheight="80" spacing="2" tilecount="14" columns="7">
 <image source="tiles.png" width="404" height="162"/>
 <tile id="0" type="sea">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="1" type="shallows">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="1" duration="400"/>
   <frame tileid="2" duration="400"/>
   <frame tileid="3" duration="400"/>
   <frame tileid="2" duration="400"/>
  </animation>
 </tile>
 <tile id="4" type="sand">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="5" type="grass">
  <properties>
   <property name="cost" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="6" type="forest">
  <properties>
   <property name="cost" type="int" value="3"/>
  </properties>
 </tile>
 <tile id="7" type="hills">
  <properties>
   <property name="cost" type="int" value="2"/>
  </properties>
 </tile>
 <tile id="8" type="mountain">
  <properties>
   <property name="solid" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="9" type="bridge">
  <properties>
   <property name="cost" type="int" value="1"/>
   <property name="solid" type="bool" value="false"/>
  </properties>
 </tile>
 <tile id="10" type="village">
  <properties>
   <property name="defense" type="int" value="1"/>
  </properties>
 </tile>
 <tile id="11" type="tower">
  <properties>
   <property name="defense" type="int" value="3"/>
  </properties>
  <objectgroup draworder="index" id="2">
   <object id="1" x="19" y="28" width="18" height="34"/>
  </objectgroup>
 </tile>
</tileset>
