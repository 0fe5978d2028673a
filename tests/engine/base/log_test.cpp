#include "engine/base/log.h"
#include "tests/support/test.h"

using namespace footlight;

class LogTest : public QObject {
    Q_OBJECT

private slots:
    void eachCategoryHasItsOwnLevel() {
        std::string heard;
        log::setListener([&](log::Category, log::Level, std::string_view text) { heard += text; });
        log::setLevels("assets=debug,audio=off");
        log::write(log::Category::Assets, log::Level::Debug, "a");
        log::write(log::Category::Sim, log::Level::Info, "b");
        log::write(log::Category::Sim, log::Level::Warning, "c");
        log::write(log::Category::Audio, log::Level::Error, "d");
        log::setListener({});
        QCOMPARE(heard, std::string("ac"));
    }
};

FOOTLIGHT_TEST(LogTest)
#include "log_test.moc"
