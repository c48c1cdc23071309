#include "app/cli/CheckJson.h"
#include "app/cli/CommonOptions.h"
#include "app/cli/ExportTarget.h"
#include "app/cli/Input.h"
#include "model/army/ArmyPoints.h"
#include "model/army/ArmyText.h"
#include "model/army/Findings.h"
#include "model/exchange/Export.h"
#include "model/muster/Muster.h"
#include "rules/base/Limits.h"
#include "rules/base/Tr.h"

#include <QJsonObject>
#include <QRandomGenerator>
#include <QUuid>

namespace vaward {
namespace {

/// Takes the collection, and its rules where none are named.
Result<ExitStatus> readCollection(const Invocation &invocation, MusterRequest &request)
{
    const QString path = invocation.options.value("from");
    const Result<Reading> reading = readInputDocuments(invocation, path);
    if (!reading)
        return failure(reading.error());
    QList<Army> armies;
    for (const Document &document : reading->documents)
        armies += armiesIn(document);
    if (armies.size() != 1)
        return failure(
            Tr::tr("--from needs one army, and “%1” has %2.").arg(path, QString::number(armies.size())));
    request.collection = armies.first();
    request.rules = armies.first().rules;
    return reading->linesThatAre(ListLine::Status::Unread).isEmpty() ? ExitStatus::Done
                                                                     : ExitStatus::Irregular;
}

Result<ExitStatus> readMusterRequest(const Invocation &invocation, MusterRequest &request)
{
    const QCommandLineParser &given = invocation.options;
    if (given.isSet("units") == given.isSet("points"))
        return failure(Tr::tr("Give the army’s size with either --units or --points."));
    request.measure = given.isSet("units") ? MusterRequest::Measure::Units : MusterRequest::Measure::Points;
    int seed = QRandomGenerator::global()->bounded(1'000'000);
    for (const Result<> &read : {readWholeOption(given, "units", 1, limits::unitsInArmy, request.amount),
                                 readWholeOption(given, "points", 1, mostMusteredPoints, request.amount),
                                 readWholeOption(given, "seed", 0, std::numeric_limits<int>::max(), seed)}) {
        if (!read)
            return failure(read.error());
    }
    request.seed = std::uint64_t(seed);
    const Result<ExitStatus> status =
        given.isSet("from") ? readCollection(invocation, request) : ExitStatus::Done;
    if (!status || (request.collection && !given.isSet("rules")))
        return status;
    return requiredRules(invocation).map([&](const SharedRules &rules) {
        request.rules = rules;
        return *status;
    });
}

/// The same army has the same id, so that the same seed gives the same file.
DocumentId idFromContent(const Army &army)
{
    const QByteArray content = exportBytes({army}, ExportFormat::Text).value_or(QByteArray());
    return DocumentId(QUuid::createUuidV5(QUuid(), content).toString(QUuid::WithoutBraces));
}

Result<ExitStatus> runMuster(const Invocation &invocation)
{
    const Result<ExportTarget> target = ExportTarget::of(invocation);
    if (!target)
        return failure(target.error());
    MusterRequest request;
    const Result<ExitStatus> status = readMusterRequest(invocation, request);
    if (!status)
        return status;
    Result<Army> army = muster(request);
    if (!army)
        return failure(army.error());
    army->id = idFromContent(*army);
    if (const Result<> written = target->write(invocation, {*army}); !written)
        return failure(written.error());

    const QList<Finding> findings = findingsOf(*army);
    for (const Finding &finding : findings)
        invocation.console.err << finding.message << '\n';
    if (invocation.options.isSet("json")) {
        Reading made;
        made.documents = {*army};
        invocation.printJson({{"seed", qint64(request.seed)}, {"armies", checkJson(made).value("armies")}});
    } else {
        invocation.console.out << dotted(
            {army->name, armySummary(*army), pointsText(*army), Tr::tr("seed %1").arg(request.seed)})
                               << "\n  " << typeTally(*army).join("\n  ") << '\n';
    }
    return !findings.isEmpty() && findings.first().level == Level::Error ? ExitStatus::Irregular : *status;
}

const VerbRegistration musterVerb([] {
    return Verb{.name = "muster",
                .usage = "--rules R (--units N | --points N) [--from ARMY] [--seed N] -o OUT",
                .summary = Tr::tr("Makes a random army, in any form that convert writes."),
                .example = "--rules R --points 300 -o army.vaward",
                .options = {rulesOption(),
                            {"units", Tr::tr("So many units."), "N"},
                            {"points", Tr::tr("So many points at most."), "N"},
                            {"from", Tr::tr("Use only the figures of this army."), "ARMY"},
                            {"seed", Tr::tr("Fix the dice. The same seed gives the same result."), "N"},
                            asOption(),
                            outputOption(),
                            jsonOption()},
                .run = runMuster};
});

} // namespace
} // namespace vaward
