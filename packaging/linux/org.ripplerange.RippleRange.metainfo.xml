<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>org.ripplerange.RippleRange</id>
  <name>Ripple Range</name>
  <summary>Rain on a pond, and a toy missile range beside it</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Ripple Range authors</developer_name>
  <description>
    <p>
      Rain falls on a clear pond, and every ring is simulated. Touch the water, fire a toy rocket at
      the crate across it, and watch the debris come down.
    </p>
    <ul>
      <li>32 puzzles on four ponds, in which the water is the weapon</li>
      <li>Free play, or one-minute rounds with best scores and replays</li>
      <li>Rain on your own pictures and videos, as a slide show</li>
      <li>Four weathers, at any hour of the day</li>
      <li>A demo that plays by itself, as a screensaver, a wallpaper or a kiosk</li>
      <li>Mouse, keyboard, gamepad and touch</li>
    </ul>
  </description>
  <launchable type="desktop-id">ripplerange.desktop</launchable>
  <provides>
    <binary>ripplerange</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
    <control>touch</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
  <releases>
    <release version="2.0.0" date="2027-01-04"/>
    <release version="1.0.0" date="2027-01-02"/>
  </releases>
</component>
