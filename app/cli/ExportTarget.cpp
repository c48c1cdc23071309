#include "app/cli/ExportTarget.h"

#include "rules/base/Tr.h"

namespace vaward {

Result<ExportTarget> ExportTarget::of(const Invocation &invocation)
{
    if (!invocation.options.isSet("output"))
        return failure(Tr::tr("Name the file to write with -o."));
    const QString path = invocation.options.value("output");
    return exportFormatOf(path).map([&](ExportFormat format) { return ExportTarget{path, format}; });
}

Result<> ExportTarget::write(const Invocation &invocation, const QList<Document> &documents) const
{
    if (const Result<> written = exportFile(documents, path); !written)
        return failure(written.error());
    for (const QString &caveat : exportCaveats(documents, format))
        invocation.console.err << caveat << '\n';
    return {};
}

} // namespace vaward
