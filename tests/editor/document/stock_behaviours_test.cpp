#include "editor/document/templates.h"
#include "tests/editor/document/saved_games.h"

using namespace footlight;
using namespace footlight::test;

class StockBehavioursTest : public QObject {
    Q_OBJECT

private slots:
    void everyStockBehaviourBringsWhatItNeeds() {
        const std::vector<StockBehaviour> stock = stockBehaviours(sourceFolder() / "samples");
        QVERIFY(stock.size() >= 8);
        for (const StockBehaviour& behaviour : stock) {
            Document document(filesOf(smallGame()));
            Edit edit(document, "Add");
            addStockBehaviour(edit, behaviour);
            edit.append(hall, {"players", 0, "behaviours"}, Json::ofText(behaviour.name));
            QVERIFY(edit.commit());
            QVERIFY2(document.isPlayable(), behaviour.name.c_str());
        }
    }
};

FOOTLIGHT_TEST(StockBehavioursTest)
#include "stock_behaviours_test.moc"
