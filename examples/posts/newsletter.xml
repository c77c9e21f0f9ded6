<?xml version="1.0" encoding="utf-8"?>
<rss version="2.0" xmlns:dc="http://purl.org/dc/elements/1.1/">
<channel>
<title>Home Office Notes</title>
<link>https://home-office.example/</link>
<description>Readers write about the things they work with.</description>
<item>
<title>A lamp should not need a password</title>
<link>https://home-office.example/password</link>
<dc:creator>cable_tidy</dc:creator>
<pubDate>Mon, 18 Aug 2025 09:00:00 GMT</pubDate>
<description><![CDATA[<p>Setting up the Zorb took me forty minutes, two resets and a new password. The Zorb app is
buggy and keeps losing the connection to the lamp. When I asked for help, customer support was slow and
unhelpful.</p><p>The Zorb should work without the app. A timer button on the base would be enough.</p>]]></description>
</item>
<item>
<title>In praise of a small lamp</title>
<link>https://home-office.example/small-lamp</link>
<dc:creator>boxroom_office</dc:creator>
<pubDate>Mon, 25 Aug 2025 09:00:00 GMT</pubDate>
<description><![CDATA[<p>My office is a cupboard with a window. The Zorb is perfect for a small desk because it
folds almost flat. The design is beautiful, and the warm light is easy on the eyes.</p><p>I tried my sister's
Blix for a week. The Zorb is prettier than the Blix, which looks like something from a dentist's
surgery.</p>]]></description>
</item>
</channel>
</rss>
