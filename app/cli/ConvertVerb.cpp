#include "app/cli/CommonOptions.h"
#include "app/cli/Input.h"
#include "model/exchange/Export.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

Result<ExitStatus> runConvert(const Invocation &invocation)
{
    if (!invocation.options.isSet("output"))
        return failure(Tr::tr("Name the file to write with -o."));
    const QString path = invocation.options.value("output");
    const Result<ExportFormat> format = exportFormatOf(path);
    if (!format)
        return failure(format.error());
    const Result<Reading> reading = readInputDocuments(invocation, invocation.arguments.first());
    if (!reading)
        return failure(reading.error());
    if (const Result<> written = exportFile(reading->documents, path); !written)
        return failure(written.error());
    for (const QString &caveat : exportCaveats(reading->documents, *format))
        invocation.console.err << caveat << '\n';
    return reportedStatusOf(invocation, *reading);
}

const VerbRegistration convertVerb([] {
    return Verb{.name = "convert",
                .usage = "FILE [--rules R] [--as WORD=TYPE]... -o OUT",
                .summary = Tr::tr("Writes a file again as .vaward, .txt, .csv, .xlsx, .html or .md."),
                .example = "list.txt --rules R -o army.vaward",
                .options = {rulesOption(), asOption(), outputOption()},
                .fewestArguments = 1,
                .mostArguments = 1,
                .run = runConvert};
});

} // namespace
} // namespace vaward
