#pragma once

#include <QList>
#include <QString>

class QWidget;

namespace vaward {

struct Answer
{
    QString objectName;
    QString text;
};

/// Asks in a dialog named "question", in plain text. The first answer is the default and the last is what
/// Escape gives. Returns the answer's object name.
QString ask(QWidget *parent, const QString &title, const QString &text, const QList<Answer> &answers);

/// The file dialogs start in the folder last used. Both give nothing when cancelled.
QString askFileToSave(QWidget *parent, const QString &title, const QString &name, const QString &filter);
QStringList askFilesToOpen(QWidget *parent, const QString &title, const QString &filter);

} // namespace vaward
