#include "engine/text/bidi.h"
#include "engine/text/line_breaks.h"
#include "tests/support/games.h"

using namespace footlight;

namespace {

/// The lines of one of Unicode's own files, without comments.
QStringList casesIn(const std::string& file) {
    QStringList cases;
    for (const QString& line : QString::fromStdString(test::textAt("/usr/share/unicode/" + file)).split('\n')) {
        if (const QString meant = line.left(line.indexOf('#')).trimmed(); !meant.isEmpty())
            cases << meant;
    }
    return cases;
}

std::u32string charactersOf(const QString& codes) {
    std::u32string text;
    for (const QString& code : codes.split(' ', Qt::SkipEmptyParts)) {
        if (code.size() >= 4)
            text += static_cast<char32_t>(code.toUInt(nullptr, 16));
    }
    return text;
}

} // namespace

class UnicodeTest : public QObject {
    Q_OBJECT

private slots:
    void directionsAreThoseOfUnicodesTests() {
        const QStringList cases = casesIn("BidiCharacterTest.txt");
        QVERIFY(cases.size() > 90'000);
        // After the first few hundred, they are every arrangement of a few characters.
        for (qsizetype number = 0; number < cases.size(); number += number < 500 ? 1 : 23) {
            const QStringList fields = cases[number].split(';');
            const auto given = static_cast<BidiLevel>(fields[1].toInt());
            const BidiLevels found =
                bidiLevelsOf(charactersOf(fields[0]), given < 2 ? std::optional(given) : std::nullopt);
            const QStringList wanted = fields[3].split(' ');
            QStringList levels = wanted;
            QStringList order;
            for (const std::size_t i : visualOrder(found.characters)) {
                if (wanted[i] == "x")
                    continue;
                levels[i] = QString::number(found.characters[i]);
                order << QString::number(i);
            }
            QCOMPARE(
                (QStringList{fields[0], fields[1], QString::number(found.paragraph), levels.join(' '), order.join(' ')}
                     .join(';')),
                cases[number]);
        }
    }

    void embeddingsAndIsolatesAreThoseOfUnicodesTests() {
        const QMap<QString, char32_t> examples{
            {"L", 'a'},      {"R", 0x5D0},    {"AL", 0x627},   {"EN", '1'},     {"ES", '+'},     {"ET", '$'},
            {"AN", 0x660},   {"CS", ','},     {"NSM", 0x300},  {"BN", 0xAD},    {"B", 0x2029},   {"S", '\t'},
            {"WS", ' '},     {"ON", '!'},     {"LRE", 0x202A}, {"RLE", 0x202B}, {"PDF", 0x202C}, {"LRO", 0x202D},
            {"RLO", 0x202E}, {"LRI", 0x2066}, {"RLI", 0x2067}, {"FSI", 0x2068}, {"PDI", 0x2069}};
        const std::string file = test::textAt("/usr/share/unicode/BidiTest.txt");
        QStringList wanted;
        int number = 0;
        for (std::size_t at = 0, end = 0; (end = file.find('\n', at)) != std::string::npos; at = end + 1) {
            const bool isCase = file[at] >= 'A';
            // The long ones are the hard ones.
            if (isCase && ++number % 97 != 0 && end - at < 19)
                continue;
            const QString line = QString::fromLatin1(&file[at], static_cast<qsizetype>(end - at));
            if (line.startsWith("@Levels:"))
                wanted = line.mid(8).simplified().split(' ');
            std::u32string text;
            for (const QString& type : isCase ? line.section(';', 0, 0).split(' ') : QStringList())
                text += examples[type];
            for (int mode = 0; isCase && mode < 3; ++mode) {
                if ((line.back().digitValue() >> mode & 1) == 0)
                    continue;
                const BidiLevels found =
                    bidiLevelsOf(text, mode > 0 ? std::optional<BidiLevel>(mode - 1) : std::nullopt);
                for (qsizetype i = 0; i < wanted.size(); ++i)
                    QVERIFY2(wanted[i] == "x" || wanted[i].toInt() == found.characters[i], qPrintable(line));
            }
        }
        QVERIFY(number > 400'000);
    }

    void everyBracketHasItsPartner() {
        for (const QString& line : casesIn("BidiBrackets.txt")) {
            const std::u32string pair = charactersOf(QString(line).remove(';'));
            QVERIFY2(mirrored(pair[0]) == pair[1], qPrintable(line));
        }
        QCOMPARE(mirrored(U'«'), U'»');
        QCOMPARE(mirrored(U'„'), U'„');
    }

    void linesBreakAsInUnicodesTests() {
        const QStringList cases = casesIn("auxiliary/LineBreakTest.txt");
        QVERIFY(cases.size() > 7000);
        for (const QString& line : cases) {
            const std::u32string text = charactersOf(line);
            // These stand for the characters that Unicode has not assigned yet.
            if (text.find_first_of(U"\U0001F02C\U00050005") != std::u32string::npos)
                continue;
            QString found;
            for (std::size_t i = 0; const char breaks : lineBreaksOf(text))
                found += QString(breaks ? "÷ %1 " : "× %1 ").arg(uint{text[i++]}, 4, 16, QChar('0')).toUpper();
            QCOMPARE(found + "÷", line);
        }
    }
};

FOOTLIGHT_TEST(UnicodeTest)
#include "unicode_test.moc"
