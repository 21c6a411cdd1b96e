<?xml version="1.0" encoding="UTF-8"?>
<screensaver name="ripplerange" _label="Ripple Range" gl="yes">
  <command arg="--screensaver"/>

  <hgroup>
    <select id="pond">
      <option id="every-pond" _label="Every pond"/>
      <option id="meadow" _label="The meadow" arg-set="--pond meadow"/>
      <option id="creek" _label="The creek" arg-set="--pond creek"/>
      <option id="garden" _label="The garden" arg-set="--pond garden"/>
      <option id="harbour" _label="The harbour" arg-set="--pond harbour"/>
    </select>
    <select id="weather">
      <option id="any-weather" _label="Changing weather"/>
      <option id="clear" _label="Clear" arg-set="--weather clear"/>
      <option id="shower" _label="Shower" arg-set="--weather shower"/>
      <option id="rain" _label="Rain" arg-set="--weather rain"/>
      <option id="storm" _label="Storm" arg-set="--weather storm"/>
    </select>
    <select id="quality">
      <option id="auto" _label="Automatic quality"/>
      <option id="low" _label="Low quality" arg-set="--quality low"/>
      <option id="medium" _label="Medium quality" arg-set="--quality medium"/>
      <option id="high" _label="High quality" arg-set="--quality high"/>
    </select>
  </hgroup>

  <hgroup>
    <boolean id="clock" _label="Follow the clock" arg-set="--time-of-day now"/>
    <boolean id="rockets" _label="Toy rockets" arg-set="--demo"/>
    <boolean id="sound" _label="Sound" arg-set="--mute off"/>
  </hgroup>

  <file id="pictures" _label="Folder of pictures" arg="--pictures %"/>
  <hgroup>
    <number id="slide-seconds" type="spinbutton" _label="Seconds a picture"
            arg="--slide-seconds %" low="3" high="600" default="12"/>
    <boolean id="shuffle" _label="Shuffle" arg-set="--shuffle"/>
  </hgroup>

  <_description>
Rain on a pond, with koi and ducks, through a day of changing weather. Given a folder, it rains on
your own photos and videos instead.
  </_description>
</screensaver>
