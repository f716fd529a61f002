#pragma once

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

/// Work that the user must wait for, done on another thread. If it takes more than a moment, a dialog says
/// what is being done, and the window goes on painting. Whatever the work throws is thrown here.
namespace yendor {

enum class Cancel : std::uint8_t { Refused, Offered };

/// Returns false if the user gave up. The work then runs to its end unseen.
bool waitForJob(QWidget* parent, const QString& doing, Cancel cancel, std::function<void()> job);

/// For reading, which can be given up. `work` must own all that it uses.
template <typename Work, typename Result = std::invoke_result_t<Work>>
std::optional<Result> waitOrCancel(QWidget* parent, const QString& doing, Work work) {
    const auto result = std::make_shared<std::optional<Result>>();
    if (!waitForJob(parent, doing, Cancel::Offered,
                    [result, work = std::move(work)] { result->emplace(work()); }))
        return std::nullopt;
    return std::move(*result);
}

inline void waitFor(QWidget* parent, const QString& doing, std::function<void()> work) {
    waitForJob(parent, doing, Cancel::Refused, std::move(work));
}

} // namespace yendor
