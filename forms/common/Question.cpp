#include "forms/common/Question.h"

#include "forms/common/Controls.h"
#include "forms/common/Theme.h"
#include "rules/base/Tr.h"

#include <QBoxLayout>
#include <QDialog>
#include <QFileDialog>
#include <QSettings>

namespace vaward {
namespace {

QStringList filesChosenIn(QFileDialog &dialog)
{
    QSettings settings;
    dialog.setDirectory(settings.value("window/folder", QDir::homePath()).toString());
    if (dialog.exec() != QDialog::Accepted)
        return {};
    settings.setValue("window/folder", QFileInfo(dialog.selectedFiles().value(0)).absolutePath());
    return dialog.selectedFiles();
}

} // namespace

QString ask(QWidget *parent, const QString &title, const QString &text, const QList<Answer> &answers)
{
    QDialog dialog(parent);
    dialog.setObjectName("question");
    dialog.setWindowTitle(title);
    auto *column = new QVBoxLayout(&dialog);
    column->setContentsMargins(20, 14, 20, 16);
    column->setSpacing(10);
    column->addWidget(makeParagraph(title, TextRole::Title));
    QLabel *body = makeParagraph(text);
    body->setTextInteractionFlags(Qt::TextSelectableByMouse);
    body->setMinimumWidth(scaled(480));
    column->addWidget(body, 1);

    QString chosen = answers.last().objectName;
    auto *buttons = new QHBoxLayout;
    buttons->addStretch();
    column->addLayout(buttons);
    for (const Answer &answer : answers) {
        const bool first = &answer == &answers.first();
        QPushButton *button =
            makeButton(answer.objectName, answer.text, first ? ButtonRole::Primary : ButtonRole::Plain);
        buttons->insertWidget(1, button);
        button->setAutoDefault(true);
        button->setDefault(first);
        QObject::connect(button, &QPushButton::clicked, &dialog, [&dialog, &chosen, answer] {
            chosen = answer.objectName;
            dialog.accept();
        });
    }
    dialog.exec();
    return chosen;
}

QString askFileToSave(QWidget *parent, const QString &title, const QString &name, const QString &filter,
                      const QStringList &otherEndings)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    const QString ending = QFileInfo(name).suffix();
    dialog.setDefaultSuffix(ending);
    dialog.selectFile(name);
    const QString chosen = filesChosenIn(dialog).value(0);
    // The dialog takes all after any dot for an ending, as in "St. Albans".
    if (chosen.isEmpty()
        || (otherEndings + QStringList{ending}).contains(QFileInfo(chosen).suffix(), Qt::CaseInsensitive))
        return chosen;
    const QFileInfo file(chosen + '.' + ending);
    if (file.exists()
        && ask(parent, title, Tr::tr("There is a file “%1” already.").arg(file.fileName()),
               {{"replace", Tr::tr("Replace it")}, {"cancel", Tr::tr("Cancel")}})
               != "replace")
        return {};
    return file.filePath();
}

QStringList askFilesToOpen(QWidget *parent, const QString &title, const QString &filter)
{
    QFileDialog dialog(parent, title, {}, filter);
    dialog.setFileMode(QFileDialog::ExistingFiles);
    return filesChosenIn(dialog);
}

} // namespace vaward
