#include "forms/language/Language.h"

#include "rules/base/Tr.h"

#include <QDir>
#include <QLibraryInfo>
#include <QLocale>
#include <QRegularExpression>
#include <QTranslator>

namespace vaward {
namespace {

const QString sourceLanguage = "en";

QStringList languageCodes()
{
    QStringList codes{sourceLanguage};
    for (const QFileInfo &file : QDir(":/i18n").entryInfoList({"vaward_*.qm"}))
        codes.append(file.baseName().section('_', 1));
    return codes;
}

QString withoutRegion(const QString &code)
{
    static const QRegularExpression separator("[-_.@]");
    return code.section(separator, 0, 0).toLower();
}

QString systemLanguage()
{
    const QStringList codes = languageCodes();
    for (const QString &wanted : QLocale::system().uiLanguages()) {
        if (codes.contains(withoutRegion(wanted)))
            return withoutRegion(wanted);
    }
    return sourceLanguage;
}

void installCatalogue(const QString &name, const QString &folder)
{
    auto *translator = new QTranslator(QCoreApplication::instance());
    translator->setObjectName("catalogue");
    if (translator->load(name, folder))
        QCoreApplication::installTranslator(translator);
}

} // namespace

QList<Language> availableLanguages()
{
    QList<Language> languages;
    for (const QString &code : languageCodes()) {
        QString name = code == sourceLanguage ? "English" : QLocale(code).nativeLanguageName();
        name.front() = name.front().toUpper();
        languages.append({code, name});
    }
    return languages;
}

Result<> setLanguage(const QString &code)
{
    const QString language = code.isEmpty() ? systemLanguage() : withoutRegion(code);
    if (!languageCodes().contains(language)) {
        return failure(
            Tr::tr("There is no language “%1”. Choose %2.").arg(code, joinedWithOr(languageCodes())));
    }
    qDeleteAll(QCoreApplication::instance()->findChildren<QTranslator *>("catalogue"));
    const QLocale system = QLocale::system();
    QLocale::setDefault(withoutRegion(system.name()) == language ? system
                        : language == sourceLanguage             ? QLocale("en_GB")
                                                                 : QLocale(language));
    if (language != sourceLanguage) {
        installCatalogue("qtbase_" + language, QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        installCatalogue("vaward_" + language, ":/i18n");
    }
    return {};
}

} // namespace vaward
