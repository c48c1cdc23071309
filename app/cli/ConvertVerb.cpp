#include "app/cli/CommonOptions.h"
#include "app/cli/ExportTarget.h"
#include "app/cli/Input.h"
#include "rules/base/Tr.h"

namespace vaward {
namespace {

Result<ExitStatus> runConvert(const Invocation &invocation)
{
    const Result<ExportTarget> target = ExportTarget::of(invocation);
    if (!target)
        return failure(target.error());
    const Result<Reading> reading = readInputDocuments(invocation, invocation.arguments.first());
    if (!reading)
        return failure(reading.error());
    if (const Result<> written = target->write(invocation, reading->documents); !written)
        return failure(written.error());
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
