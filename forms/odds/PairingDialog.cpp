#include "forms/odds/PairingDialog.h"

#include "forms/common/Controls.h"
#include "forms/common/DialogButtons.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QFormLayout>

namespace vaward {

PairingDialog::PairingDialog(const RuleSet &first, const RuleSet &second, const TypePairs &pairs,
                             QWidget *parent)
    : QDialog(parent)
{
    setObjectName("pairing");
    setWindowTitle(Tr::tr("Pair the types"));
    resize(scaled(560), scaled(std::min(620, 190 + 36 * int(first.types.size()))));
    auto *rows = new QWidget;
    auto *form = new QFormLayout(rows);
    form->setContentsMargins({});
    form->addRow(makeLabel(first.name.shown(), TextRole::Strong),
                 makeLabel(second.name.shown(), TextRole::Strong));
    for (const UnitType &type : first.types) {
        auto *box = named(new QComboBox, "pair-" + type.id.text(), type.name.shown());
        box->addItem(Tr::tr("None"));
        for (const UnitType &other : second.types)
            box->addItem(other.name.shown(), other.id.text());
        box->setCurrentIndex(std::max(0, box->findData(pairs.value(type.id).text())));
        connect(box, &QComboBox::activated, this, [this, box] { releaseOthers(box); });
        form->addRow(makeLabel(type.name.shown()), box);
        m_boxes.insert(type.id, box);
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins(20, 14, 20, 16);
    column->addWidget(makeLabel(windowTitle(), TextRole::Title));
    column->addWidget(makeScroller(rows), 1);
    addDialogButtons(*this, Tr::tr("Compare"));
}

void PairingDialog::releaseOthers(const QComboBox *chosen)
{
    for (QComboBox *box : std::as_const(m_boxes)) {
        if (box != chosen && box->currentIndex() == chosen->currentIndex())
            box->setCurrentIndex(0);
    }
}

TypePairs PairingDialog::pairs() const
{
    TypePairs chosen;
    for (auto box = m_boxes.begin(); box != m_boxes.end(); ++box) {
        if (box.value()->currentIndex() > 0)
            chosen.insert(box.key(), TypeId(box.value()->currentData().toString()));
    }
    return chosen;
}

} // namespace vaward
