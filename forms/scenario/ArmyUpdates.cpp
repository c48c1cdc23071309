#include "forms/scenario/ArmyUpdates.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "model/document/DocumentFile.h"
#include "model/library/Library.h"
#include "model/scenario/SecretTroops.h"
#include "model/updates/ForceUpdate.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QCryptographicHash>

namespace vaward {
namespace {

QString fingerprintOf(const Army &army)
{
    return QCryptographicHash::hash(writeDocuments({army}), QCryptographicHash::Sha256).toHex();
}

/// Whether the scenario's copy is the library's army, but for its secret troops being numbered last.
bool isOnlyRenumbered(const Scenario &scenario, const Force &force, const Army &latest)
{
    Scenario updated = scenario;
    updateForce(updated, force.id, latest);
    numberSecretTroopsLast(updated, scenario.sideOf(force.id).value_or(SideId::A));
    return armyChanges(force, updated.force(force.id)->army).isEmpty();
}

} // namespace

std::optional<Army> laterVersionOf(Workspace &workspace, const Force &force)
{
    if (!workspace.library().find(force.army.id))
        return std::nullopt;
    const Result<Document> document = workspace.library().load(force.army.id);
    const Army *army = document ? std::get_if<Army>(&*document) : nullptr;
    return army && !armyChanges(force, *army).isEmpty() ? std::optional(*army) : std::nullopt;
}

void takeLaterVersion(Editing<Scenario> &editing, ForceId force)
{
    const Force *copy = editing.value().force(force);
    if (const std::optional<Army> latest = copy ? laterVersionOf(editing.workspace(), *copy) : std::nullopt)
        editing.change(Tr::tr("Update an army"),
                       [&](Scenario &scenario) { updateForce(scenario, force, *latest); });
}

ArmyUpdates::ArmyUpdates(Editing<Scenario> &editing, QWidget *parent) : QWidget(parent), m_editing(editing)
{
    setObjectName("armyUpdates");
    (new QVBoxLayout(this))->setContentsMargins({});
    connect(&editing, &EditingBase::changed, this, [this] {
        if (m_compared != m_editing.value().a.forces + m_editing.value().b.forces)
            refresh();
    });
    connect(&editing.workspace().library(), &Library::changed, this, [this](const DocumentId &id) {
        if (std::ranges::any_of(m_compared, [&](const Force &force) { return force.army.id == id; }))
            refresh();
    });
    refresh();
}

void ArmyUpdates::refresh()
{
    m_compared = m_editing.value().a.forces + m_editing.value().b.forces;
    clearLayout(layout());
    for (const Force &force : std::as_const(m_compared)) {
        const std::optional<Army> latest = laterVersionOf(m_editing.workspace(), force);
        if (latest && !isOnlyRenumbered(m_editing.value(), force, *latest)
            && m_editing.workspace().library().remembered(keptKey(force.id)) != fingerprintOf(*latest))
            layout()->addWidget(makeStrip(force, *latest));
    }
    setVisible(layout()->count() > 0);
}

QString ArmyUpdates::keptKey(ForceId force) const
{
    return "kept-army/" + m_editing.value().id.text() + '/' + QString::number(force.value());
}

QWidget *ArmyUpdates::makeStrip(const Force &force, const Army &latest)
{
    QLabel *text = makeParagraph(Tr::tr("%1 is different in the library: %2.")
                                     .arg(force.army.name, armyChanges(force, latest).join(", ")));
    text->setObjectName("armyUpdate");
    QPushButton *take = makeButton("takeArmyUpdate", Tr::tr("Update"));
    QPushButton *keep = makeButton("keepArmy", Tr::tr("Keep this copy"));
    connect(take, &QPushButton::clicked, this, [this, id = force.id] { takeLaterVersion(m_editing, id); });
    connect(keep, &QPushButton::clicked, this, [this, id = force.id, latest] {
        if (const Result<> kept =
                m_editing.workspace().library().remember(keptKey(id), fingerprintOf(latest));
            !kept)
            m_editing.workspace().complain(kept.error());
        refresh();
    });
    QFrame *strip = makeNotice();
    auto *row = new QHBoxLayout(strip);
    row->setContentsMargins(scaled(12), scaled(4), scaled(6), scaled(4));
    row->addWidget(text, 1);
    row->addWidget(take);
    row->addWidget(keep);
    return strip;
}

} // namespace vaward
