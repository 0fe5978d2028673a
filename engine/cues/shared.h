#pragma once

#include <atomic>
#include <cstdint>
#include <utility>

namespace footlight {

/// Holds something on the heap that its copies share until one of them changes it. Copies may be on different threads:
/// whoever finds that it is the only holder also sees all that the others did before they let go.
class SharedHandle {
public:
    SharedHandle() = default;
    SharedHandle(const SharedHandle& other) : block_(other.block_) {
        if (block_)
            block_->holders.fetch_add(1, std::memory_order_relaxed);
    }
    SharedHandle(SharedHandle&& other) noexcept : block_(std::exchange(other.block_, nullptr)) {}
    SharedHandle& operator=(SharedHandle other) noexcept {
        std::swap(block_, other.block_);
        return *this;
    }
    ~SharedHandle() {
        if (block_ && (!isShared() || block_->holders.fetch_sub(1, std::memory_order_acq_rel) == 1))
            delete block_;
    }

    template <typename T>
    static SharedHandle holding(T content) {
        SharedHandle handle;
        handle.block_ = new BlockOf<T>(std::move(content));
        return handle;
    }

    explicit operator bool() const { return block_ != nullptr; }
    /// The same for all that share, for as long as one of them lasts. Null if it holds nothing.
    const void* identity() const { return block_; }
    bool isShared() const { return block_->holders.load(std::memory_order_acquire) > 1; }

    /// `T` is what it was made to hold.
    template <typename T>
    const T& as() const {
        return static_cast<const BlockOf<T>*>(block_)->content;
    }
    /// Takes a copy of its own first, if it shares.
    template <typename T>
    T& change(std::uint64_t stamp = 0) {
        if (isShared())
            *this = holding(as<T>());
        block_->stamp = stamp;
        return static_cast<BlockOf<T>*>(block_)->content;
    }
    /// What the last `change` was given.
    std::uint64_t stamp() const { return block_->stamp; }

private:
    struct Block {
        virtual ~Block() = default;

        std::atomic<std::uint32_t> holders = 1;
        std::uint64_t stamp = 0;
    };

    template <typename T>
    struct BlockOf final : Block {
        explicit BlockOf(T first) : content(std::move(first)) {}

        T content;
    };

    Block* block_ = nullptr;
};

/// A handle that knows what it holds.
template <typename T>
class Shared : public SharedHandle {
public:
    Shared() = default;
    explicit Shared(T content) : SharedHandle(holding(std::move(content))) {}

    const T* get() const { return *this ? &as<T>() : nullptr; }
    const T& operator*() const { return as<T>(); }
    const T* operator->() const { return &as<T>(); }
};

} // namespace footlight
