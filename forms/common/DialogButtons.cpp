#include "forms/common/DialogButtons.h"

#include "forms/common/Controls.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QDialog>

namespace vaward {

QPushButton *addDialogButtons(QDialog &dialog, const QString &acceptText)
{
    QPushButton *cancel = makeButton("cancel", Tr::tr("Cancel"));
    QPushButton *accept = makeButton("accept", acceptText, ButtonRole::Primary);
    auto *row = new QHBoxLayout;
    static_cast<QBoxLayout *>(dialog.layout())->addLayout(row);
    row->addStretch();
    row->addWidget(cancel);
    row->addWidget(accept);
    accept->setDefault(true);
    QObject::connect(cancel, &QPushButton::clicked, &dialog, &QDialog::reject);
    QObject::connect(accept, &QPushButton::clicked, &dialog, &QDialog::accept);
    return accept;
}

} // namespace vaward
