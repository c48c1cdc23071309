#pragma once

#include "rules/base/Progress.h"

#include <QString>

#include <functional>
#include <memory>
#include <optional>

class QWidget;

namespace vaward {

/// The part of withProgress() that does not depend on the result. Returns false if it was cancelled.
bool runWithProgress(QWidget *parent, const QString &title, std::function<void(Progress *)> work);

/// Runs `work(Progress *)` on another thread and waits for its result. If that takes more than a moment, a
/// modal dialog named "progress" shows how far it has come. Cancel gives nothing at once, and leaves the work
/// to end by itself, so it must own all that it uses.
template <class Work>
auto withProgress(QWidget *parent, const QString &title, Work work)
{
    using Outcome = std::optional<std::invoke_result_t<Work, Progress *>>;
    const auto outcome = std::make_shared<Outcome>();
    const bool finished = runWithProgress(
        parent, title, [outcome, work](Progress *progress) { outcome->emplace(work(progress)); });
    return finished ? std::move(*outcome) : Outcome();
}

} // namespace vaward
