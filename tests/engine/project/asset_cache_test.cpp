#include "engine/project/asset_cache.h"
#include "tests/support/games.h"

#include <future>

using namespace footlight;
using namespace footlight::test;
using namespace std::chrono_literals;

namespace {

const Sheet sheet{.imageSize = {1, 1}, .frameSize = {1, 1}};

SharedBytes dot() {
    return share(valueOf(encodeImage({{1, 1}, {Color()}, {0}}, ImageFormat::Png)));
}

/// A file whose reading does not end until it is let go.
class SlowFile : public FileContent {
public:
    Result<SharedBytes> read() const override {
        ++reads_;
        letGo_.wait();
        return dot();
    }

    int reads() const { return reads_; }
    void letGo() { gate_.set_value(); }

private:
    mutable std::atomic<int> reads_ = 0;
    std::promise<void> gate_;
    std::shared_future<void> letGo_ = gate_.get_future();
};

std::future<SharedSprite> askOnAThread(AssetCache& cache, const SharedFile& file) {
    return std::async(std::launch::async, [&cache, file] { return valueOf(cache.sprite(file, sheet)); });
}

} // namespace

class AssetCacheTest : public QObject {
    Q_OBJECT

private slots:
    void aSlowFileHoldsUpOnlyThoseWhoAskForIt() {
        AssetCache cache;
        const auto slow = std::make_shared<SlowFile>();
        std::array waiting{askOnAThread(cache, slow), askOnAThread(cache, slow), askOnAThread(cache, slow)};
        const bool began = QTest::qWaitFor([&] { return slow->reads() > 0; }, 30'000);
        auto other = std::async(std::launch::async, [&] {
            const SharedSprite sprite = valueOf(cache.sprite(fileInMemory(dot()), sheet));
            return cache.size();
        });
        const bool wasServed = other.wait_for(30s) == std::future_status::ready;
        slow->letGo();
        QVERIFY(began && wasServed);
        QCOMPARE(other.get(), 1U);

        const SharedSprite first = waiting[0].get();
        QCOMPARE(waiting[1].get(), first);
        QCOMPARE(waiting[2].get(), first);
        QCOMPARE(slow->reads(), 1);
    }

    void threadsThatLoadAndDropAlwaysShareWhatIsInUse() {
        AssetCache cache;
        std::atomic<int> damaged = 0;
        cache.setDamageListener([&](const SharedFile&, const Diagnostic&) { ++damaged; });
        const std::array files{fileInMemory(dot()), fileInMemory(dot()), fileInMemory(dot())};
        const SharedFile broken = fileInMemory(share("no picture"));
        constexpr int rounds = 200;
        const auto work = [&] {
            bool shared = true;
            for (int round = 0; round < rounds; ++round) {
                const SharedFile file = round % 4 == 3 ? fileInMemory(dot()) : files[round % 4];
                const SharedSprite held = valueOf(cache.sprite(file, sheet));
                shared = shared && !cache.sprite(broken, sheet) && valueOf(cache.sprite(file, sheet)) == held;
            }
            return shared;
        };
        std::array<std::future<bool>, 4> threads;
        for (std::future<bool>& thread : threads)
            thread = std::async(std::launch::async, work);
        for (std::future<bool>& thread : threads)
            QVERIFY(thread.get());
        QCOMPARE(damaged.load(), 4 * rounds);
        QCOMPARE(cache.size(), 0U);
    }
};

FOOTLIGHT_TEST(AssetCacheTest)
#include "asset_cache_test.moc"
