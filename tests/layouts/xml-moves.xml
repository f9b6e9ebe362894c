<?xml version="1.0" encoding="UTF-8"?>
<tour size="5">
  <move n="0" row="0" col="0"/>
  <move n="1" row="1" col="2"/>
  <move n="2" row="0" col="4"/>
  <move n="3" row="2" col="3"/>
  <move n="4" row="4" col="4"/>
  <move n="5" row="3" col="2"/>
  <move n="6" row="4" col="0"/>
  <move n="7" row="2" col="1"/>
  <move n="8" row="1" col="3"/>
  <move n="9" row="3" col="4"/>
  <move n="10" row="4" col="2"/>
  <move n="11" row="3" col="0"/>
  <move n="12" row="1" col="1"/>
  <move n="13" row="0" col="3"/>
  <move n="14" row="2" col="4"/>
  <move n="15" row="4" col="3"/>
  <move n="16" row="3" col="1"/>
  <move n="17" row="1" col="0"/>
  <move n="18" row="0" col="2"/>
  <move n="19" row="1" col="4"/>
  <move n="20" row="3" col="3"/>
  <move n="21" row="4" col="1"/>
  <move n="22" row="2" col="2"/>
  <move n="23" row="0" col="1"/>
  <move n="24" row="2" col="0"/>
</tour>
