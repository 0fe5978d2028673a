<?xml version="1.0" encoding="utf-8"?>
<!DOCTYPE TS>
<TS version="2.1" language="en_GB">
<context>
    <name>CaptionWriter</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>DoubtfulUses</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Outlooks</name>
    <message numerus="yes">
        <source>%n channels</source>
        <translation>
            <numerusform>%n channel</numerusform>
            <numerusform>%n channels</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n frames of %1.</source>
        <translation>
            <numerusform>%n frame of %1.</numerusform>
            <numerusform>%n frames of %1.</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>A tune of %n voices, which Footlight&apos;s own instruments will play.</source>
        <translation>
            <numerusform>A tune of %n voice, which Footlight&apos;s own instruments will play.</numerusform>
            <numerusform>A tune of %n voices, which Footlight&apos;s own instruments will play.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>Reading</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>SourceRefresh</name>
    <message numerus="yes">
        <source>Select the %n files from %1 to %2.</source>
        <translation>
            <numerusform>Select the %n file from %1 to %2.</numerusform>
            <numerusform>Select the %n files from %1 to %2.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::ArgumentField</name>
    <message numerus="yes">
        <source>= %n ticks</source>
        <translation>
            <numerusform>= %n tick</numerusform>
            <numerusform>= %n ticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::FindBar</name>
    <message numerus="yes">
        <source>%n replaced</source>
        <translation>
            <numerusform>%n replaced</numerusform>
            <numerusform>%n replaced</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::Inspector</name>
    <message numerus="yes">
        <source>%n players</source>
        <translation>
            <numerusform>%n player</numerusform>
            <numerusform>%n players</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n portals</source>
        <translation>
            <numerusform>%n portal</numerusform>
            <numerusform>%n portals</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n walls</source>
        <translation>
            <numerusform>%n wall</numerusform>
            <numerusform>%n walls</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n zones</source>
        <translation>
            <numerusform>%n zone</numerusform>
            <numerusform>%n zones</numerusform>
        </translation>
    </message>
    <message numerus="yes">
        <source>%n parts</source>
        <translation>
            <numerusform>%n part</numerusform>
            <numerusform>%n parts</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::KeyForm</name>
    <message numerus="yes">
        <source>%n key(s)</source>
        <translation>
            <numerusform>%n key</numerusform>
            <numerusform>%n keys</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::Prompts</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::RehearsalPanel</name>
    <message numerus="yes">
        <source>%n minute(s) of play.</source>
        <translation>
            <numerusform>%n minute of play.</numerusform>
            <numerusform>%n minutes of play.</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::Studio</name>
    <message numerus="yes">
        <source>and %n more</source>
        <translation>
            <numerusform>and %n more</numerusform>
            <numerusform>and %n more</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::importing::ImportDialog</name>
    <message numerus="yes">
        <source>Imported %n things</source>
        <translation>
            <numerusform>Imported %n thing</numerusform>
            <numerusform>Imported %n things</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::paint::AnimationPanel</name>
    <message numerus="yes">
        <source>Frame %1 for %n ticks</source>
        <translation>
            <numerusform>Frame %1 for %n tick</numerusform>
            <numerusform>Frame %1 for %n ticks</numerusform>
        </translation>
    </message>
</context>
<context>
    <name>footlight::paint::PalettePanel</name>
    <message numerus="yes">
        <source>Shared with %n other pictures</source>
        <translation>
            <numerusform>Shared with %n other picture</numerusform>
            <numerusform>Shared with %n other pictures</numerusform>
        </translation>
    </message>
</context>
</TS>
