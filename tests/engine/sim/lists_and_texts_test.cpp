// Random programs over lists and texts, against plain models of them.

#include "engine/base/maths.h"
#include "engine/cues/compile.h"
#include "engine/sim/world.h"
#include "tests/support/games.h"

#include <cmath>

using namespace footlight;
using namespace footlight::test;

namespace {

/// Actions, and the lines that they should log.
class Script {
public:
    void act(const QString& code) { actions_.items.push_back(Json::ofText(code.toStdString())); }
    void expect(const QString& expression, const QString& shown) {
        act("log(" + expression + ')');
        wanted_.emplace_back(expression, shown);
    }

    void verify() const {
        const Json scene = Json::object().set("machine", Json::object().set("enter", actions_));
        const Compilation compiled = compile(Project(
            filesOf({{"game.json", R"({"format": 1, "start": "main"})"}, {"scenes/main.json", toJsonText(scene)}})));
        for (const Diagnostic& problem : compiled.diagnostics)
            QFAIL(toText(problem).c_str());
        const World world(compiled.game);
        QVERIFY2(!world.fault(), world.fault() ? toText(*world.fault()).c_str() : "");
        QCOMPARE(world.report().log.size(), wanted_.size());
        for (std::size_t i = 0; i < wanted_.size(); ++i) {
            const QString line = QString::fromStdString(world.report().log[i]);
            QVERIFY2(line == wanted_[i].second,
                     qPrintable(wanted_[i].first + ": " + line + " for " + wanted_[i].second));
        }
    }

private:
    Json actions_ = Json::list();
    std::vector<std::pair<QString, QString>> wanted_;
};

int below(Random& random, qsizetype count) {
    return static_cast<int>(random.below(static_cast<std::uint64_t>(count)));
}

struct Entry {
    int key;
    int serial;

    QString code() const { return QString("{key: %1, serial: %2}").arg(key).arg(serial); }
    friend bool operator==(Entry, Entry) = default;
};

QString shown(const QList<Entry>& entries) {
    QStringList items;
    for (const Entry entry : entries)
        items << entry.code();
    return '[' + items.join(", ") + ']';
}

void changeList(Script& script, QList<Entry>& model, Random& random) {
    const Entry entry{below(random, 4), below(random, 5)};
    const int at = below(random, model.size() + 1);
    switch (model.empty() ? 0 : below(random, 10)) {
    case 0:
    case 1:
        script.act(QString("l.insert(%1, %2)").arg(at).arg(entry.code()));
        model.insert(at, entry);
        break;
    case 2:
        script.expect("l.index_of(" + entry.code() + ')', QString::number(model.indexOf(entry)));
        script.act("l.remove(" + entry.code() + ')');
        model.removeOne(entry);
        break;
    case 3: script.expect("l.pop()", model.takeLast().code()); break;
    case 4:
        script.act("l.remove_at(0)");
        model.removeFirst();
        break;
    case 5:
        script.act("l.reverse()");
        std::ranges::reverse(model);
        break;
    case 6:
        script.act("l.sort_by('key')");
        std::ranges::stable_sort(model, {}, &Entry::key);
        break;
    case 7:
        script.act(QString("l += slice(l, %1, %1 + 3)").arg(at));
        model += model.mid(at, 3);
        break;
    case 8:
        script.act(QString("l = filled(2, %1) + l").arg(entry.code()));
        model.insert(0, 2, entry);
        break;
    default: script.act(QString("l[%1].serial += 1").arg(at % model.size())); ++model[at % model.size()].serial;
    }
}

/// Of one, two and three bytes each.
QString randomText(Random& random, int longest) {
    const QString letters = "abéЖ日,";
    QString text;
    for (int left = below(random, longest + 1); left > 0; --left)
        text += letters[below(random, letters.size())];
    return text;
}

} // namespace

class ListsAndTextsTest : public QObject {
    Q_OBJECT

private slots:
    void listsOfRecordsFollowTheirModelAndCopiesStay() {
        for (std::uint64_t seed = 1; seed <= 8; ++seed) {
            Random random(seed);
            Script script;
            QList<Entry> model{{0, 0}};
            QList<Entry> copy = model;
            script.act("let l = " + shown(model));
            script.act("let copy = l");
            for (int step = 0; step < 60; ++step) {
                changeList(script, model, random);
                script.expect("[l, copy]", '[' + shown(model) + ", " + shown(copy) + ']');
                if (below(random, 5) == 0) {
                    script.act("copy = l");
                    copy = model;
                }
            }
            script.verify();
        }
    }

    void textsCountInCharacters() {
        Random random(7);
        Script script;
        script.act("let t = ''");
        QString model;
        for (int step = 0; step < 80; ++step) {
            const QString tail = 'a' + randomText(random, 20);
            script.act("t += '" + tail + '\'');
            model += tail;
            const int from = below(random, model.size());
            const int count = below(random, 200);
            const QString part = ',' + randomText(random, 2);
            script.expect(QString("t[%1]").arg(from), model[from]);
            script.expect(QString("upper(slice(t, %1, %2))").arg(from).arg(from + count),
                          model.mid(from, count).toUpper());
            script.expect("t.index_of('" + part + "')", QString::number(model.indexOf(part)));
            script.expect("lower(join(split(t, '" + part + "'), '|'))", model.split(part).join('|').toLower());
        }
        script.verify();
    }

    void everyOrderIsAsLikelyAfterAShuffle() {
        const Compilation compiled = compile(Project(filesOf(
            {{"game.json", R"({"format": 1, "start": "main"})"},
             {"scenes/main.json",
              R"j({"machine": {"enter": [{"repeat": "1200", "do": ["let l = [1, 2, 3]", "l.shuffle()", "log(l)"]}]}})j"}})));
        const World world(compiled.game);
        std::map<std::string, int> counts;
        for (const std::string& order : world.report().log)
            ++counts[order];
        QCOMPARE(counts.size(), 6U);
        for (const auto& [order, count] : counts)
            QVERIFY2(count > 150 && count < 250, order.c_str());
    }

    void powersAgreeWithTheLibrary() {
        Random random(3);
        for (int i = 0; i < 2000; ++i) {
            const double base = std::exp(random.fraction() * 20 - 10);
            const double exponent = random.fraction() * 40 - 20;
            QVERIFY(std::abs(power(base, exponent) / std::pow(base, exponent) - 1) < 1e-13);
        }
    }
};

FOOTLIGHT_TEST(ListsAndTextsTest)
#include "lists_and_texts_test.moc"
