#include "app/cli/CommonOptions.h"
#include "app/cli/ProgressLine.h"
#include "app/cli/SimulationInput.h"
#include "model/exchange/Export.h"
#include "model/simulation/FairnessText.h"
#include "model/simulation/Omissions.h"
#include "model/simulation/Proposals.h"
#include "rules/base/Tr.h"

#include <QJsonArray>

namespace vaward {
namespace {

/// The scenario as it is gets one part in so many of the battles.
constexpr int partsOfBudget = 6;

struct Balancing
{
    Wins now;
    QList<Proposal> proposals;
};

Balancing balanceWithProgress(const Invocation &invocation, const SimulationInput &input)
{
    ProgressLine line(invocation.console.err, Tr::tr("Trying changes"));
    SimulationPlan plan = input.plan;
    plan.battles = std::max(battlesInRound, input.plan.battles / partsOfBudget);
    const Tally now = simulate(input.battlefield, plan, {}, [&](const Tally &soFar) {
        line.show(double(soFar.battles()) / plan.battles / partsOfBudget);
    });
    plan.battles *= partsOfBudget - 1;
    return {now.wins(), proposalsFor(*input.battlefield, now, plan, {}, [&](double done) {
                line.show((1 + done * (partsOfBudget - 1)) / partsOfBudget);
            })};
}

QJsonObject balancingJson(const SimulationInput &input, const Balancing &found)
{
    QJsonArray changes;
    for (const Proposal &proposal : found.proposals) {
        QJsonObject change = winsJson(proposal.wins);
        change["text"] = proposal.change.text;
        changes.append(change);
    }
    return {
        {"seed", qint64(input.plan.seed)},
        {"now", winsJson(found.now)},
        {"changes", changes},
        {"not_simulated", QJsonArray::fromStringList(omissionsOf(input.battlefield->deployed().scenario()))}};
}

void printBalancing(QTextStream &out, const SimulationInput &input, const Balancing &found)
{
    const GameState &game = input.battlefield->deployed();
    out << dotted({game.scenario().name, Tr::tr("seed %1").arg(input.plan.seed)}) << '\n'
        << fairnessSummary(game, found.now) << "\n\n"
        << (found.proposals.isEmpty() ? noProposalText(found.now) : Tr::tr("To even it up")) << '\n';
    for (const Proposal &proposal : found.proposals) {
        out << "  " << proposal.change.text << "\n    "
            << dotted({changedFairnessText(found.now, proposal.wins), winsText(proposal.wins),
                       marginText(proposal.wins)})
            << '\n';
    }
    printCaveats(out, game.scenario());
}

Result<ExitStatus> runBalance(const Invocation &invocation)
{
    const bool writes = invocation.options.isSet("output");
    const QString path = invocation.options.value("output");
    if (writes && exportFormatOf(path).value_or(ExportFormat::Text) != ExportFormat::Vaward)
        return failure(Tr::tr("A scenario needs a file that ends in .vaward, not “%1”.").arg(path));
    const Result<SimulationInput> input =
        readSimulation(invocation, usualProposalBattles / (partsOfBudget - 1) * partsOfBudget);
    if (!input)
        return failure(input.error());
    const Balancing found = balanceWithProgress(invocation, *input);
    if (writes) {
        Scenario changed = input->battlefield->deployed().scenario();
        if (!found.proposals.isEmpty())
            found.proposals.first().change.apply(changed);
        if (const Result<> written = exportFile({changed}, path); !written)
            return failure(written.error());
    }
    if (invocation.options.isSet("json"))
        invocation.printJson(balancingJson(*input, found));
    else
        printBalancing(invocation.console.out, *input, found);
    return input->status;
}

const VerbRegistration balanceVerb([] {
    return Verb{.name = "balance",
                .usage = "(SCENARIO | ARMY ARMY) [--seed N] [-o OUT.vaward] [--json]",
                .summary = Tr::tr("Proposes changes that even a scenario up. -o writes it with the first."),
                .example = "ford.vaward -o fairer.vaward",
                .options = simulationOptions() << outputOption(),
                .fewestArguments = 1,
                .mostArguments = 2,
                .run = runBalance};
});

} // namespace
} // namespace vaward
