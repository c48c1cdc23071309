#pragma once

#include "app/cli/Verb.h"
#include "model/exchange/Export.h"

namespace vaward {

/// The file that -o names, for a verb that writes documents.
struct ExportTarget
{
    QString path;
    ExportFormat format{};

    /// It must be given, and be of a form that Vaward writes.
    static Result<ExportTarget> of(const Invocation &invocation);
    /// Also says what that form leaves out.
    Result<> write(const Invocation &invocation, const QList<Document> &documents) const;
};

} // namespace vaward
