#pragma once

#include <atomic>
#include <cstdint>
#include <memory>
#include <utility>

#if defined(__SANITIZE_THREAD__)
#define YENDOR_THREAD_SANITIZER
#elif defined(__has_feature)
#if __has_feature(thread_sanitizer)
#define YENDOR_THREAD_SANITIZER
#endif
#endif

/// Copy-on-write.
namespace yendor {

/// Whether nobody else holds what a pointer does, so that it may be changed in place. The last of the others
/// may just have let go on another thread, and `use_count` alone does not put its reading before our writing.
template <typename T>
bool isSoleOwner(const std::shared_ptr<T>& pointer) {
    if (pointer.use_count() != 1)
        return false;
#ifdef YENDOR_THREAD_SANITIZER
    // The sanitizer does not follow fences. Letting go of a copy gives the same order, more slowly.
    std::shared_ptr<T>(pointer).reset();
#else
    std::atomic_thread_fence(std::memory_order_acquire);
#endif
    return true;
}

/// A value that copies share until one of them changes it. It remembers its digest until then.
template <typename T>
class Shared {
public:
    Shared() : Shared(T{}) {}
    explicit Shared(T value) : box_(std::make_shared<Box>(std::move(value))) {}

    const T& operator*() const { return box_->value; }
    const T* operator->() const { return &box_->value; }

    /// The value, to change. Finish with the reference before the next copy or digest.
    T& edit() {
        if (!isSoleOwner(box_))
            box_ = std::make_shared<Box>(box_->value);
        box_->digest.store(0, std::memory_order_relaxed);
        return box_->value;
    }

    /// The remembered digest, else `compute(value)`. Threads that race here all store the same number.
    template <typename Compute>
    std::uint64_t digest(const Compute& compute) const {
        std::uint64_t digest = box_->digest.load(std::memory_order_relaxed);
        if (digest == 0) {
            digest = compute(box_->value);
            box_->digest.store(digest, std::memory_order_relaxed);
        }
        return digest;
    }

    bool operator==(const Shared& other) const {
        return box_ == other.box_ || box_->value == other.box_->value;
    }

private:
    struct Box {
        explicit Box(T initial) : value(std::move(initial)) {}
        T value;
        std::atomic<std::uint64_t> digest = 0;
    };

    std::shared_ptr<Box> box_;
};

} // namespace yendor
