// The start of Footlight-linux, which linux.sh puts together: this static program, a tar file packed by zstd, and a
// label. It unpacks the editor once into the user's cache, and runs it there with a loader and libraries of its own.
// It adds nothing to the environment, so the programs that the editor starts get the system's libraries.

#include <algorithm>
#include <chrono>
#include <cstring>
#include <fcntl.h>
#include <filesystem>
#include <fstream>
#include <iostream>
#include <sstream>
#include <sys/file.h>
#include <unistd.h>
#include <vector>
#include <zstd.h>

namespace footlight::launcher {
namespace {

namespace fs = std::filesystem;

constexpr const char* ownFile = "/proc/self/exe";
constexpr std::size_t labelBytes = 64;

struct Label {
    std::string name; ///< A hash of the archive.
    std::size_t packedBytes = 0;
    std::uintmax_t fileBytes = 0; ///< Of all its files together.
};

[[noreturn]] void refuseDamaged() {
    throw std::runtime_error("this file is damaged or cut short; download it again");
}

std::string readBeforeEnd(std::size_t distance, std::size_t count) {
    std::ifstream file(ownFile, std::ios::binary);
    std::string bytes(count, 0);
    if (!file.seekg(-static_cast<std::streamoff>(distance), std::ios::end).read(bytes.data(), std::ssize(bytes)))
        refuseDamaged();
    return bytes;
}

Label readLabel() {
    std::istringstream words(readBeforeEnd(labelBytes, labelBytes));
    Label label;
    if (std::string mark; !(words >> mark >> label.name >> label.packedBytes >> label.fileBytes) || mark != "footlight")
        refuseDamaged();
    return label;
}

std::string readArchive(const Label& label) {
    const std::string packed = readBeforeEnd(label.packedBytes + labelBytes, label.packedBytes);
    const unsigned long long size = ZSTD_getFrameContentSize(packed.data(), packed.size());
    if (size > 2 * label.fileBytes)
        refuseDamaged();
    std::string archive(size, 0);
    if (ZSTD_decompress(archive.data(), archive.size(), packed.data(), packed.size()) != size)
        refuseDamaged();
    return archive;
}

/// The archive is in the ustar format, and holds only plain files.
void unpack(const Label& label, const fs::path& folder) {
    constexpr std::size_t block = 512;
    const std::string archive = readArchive(label);
    for (const char* header = archive.data(); *header != 0;) {
        const auto field = [&](int offset, int width) {
            return std::string(header + offset, strnlen(header + offset, width));
        };
        const fs::path path = folder / field(345, 155) / field(0, 100);
        const std::size_t size = std::stoull(field(124, 12), nullptr, 8);
        fs::create_directories(path.parent_path());
        if (!std::ofstream(path, std::ios::binary).write(header + block, static_cast<std::streamsize>(size)).flush())
            throw std::system_error(errno, std::generic_category(), "cannot write " + path.string());
        fs::permissions(path, static_cast<fs::perms>(std::stoi(field(100, 8), nullptr, 8)));
        header += block + (size + block - 1) / block * block;
    }
}

/// A cleaner of caches, or a power cut, may have left only a part.
bool isWhole(const Label& label, const fs::path& folder) {
    std::uintmax_t bytes = 0;
    std::error_code absent;
    for (const fs::directory_entry& entry : fs::recursive_directory_iterator(folder, absent))
        bytes += entry.is_regular_file() ? entry.file_size() : 0;
    return bytes == label.fileBytes;
}

bool isRunning(const fs::path& folder) {
    std::error_code forbidden;
    return std::ranges::any_of(fs::directory_iterator("/proc"), [&](const fs::directory_entry& process) {
        return fs::read_symlink(process.path() / "exe", forbidden).string().starts_with(folder.string() + '/');
    });
}

/// One that was started lately may be running on another computer that shares the home folder.
void clearUnused(const fs::path& cache) {
    const auto longAgo = fs::file_time_type::clock::now() - std::chrono::days(7);
    std::error_code ignored;
    for (const fs::directory_entry& entry : fs::directory_iterator(cache)) {
        if (entry.is_directory(ignored) && entry.last_write_time(ignored) < longAgo && !isRunning(entry.path()))
            fs::remove_all(entry.path(), ignored);
    }
}

fs::path userCache() {
    if (const char* folder = std::getenv("XDG_CACHE_HOME"); folder && *folder == '/')
        return folder;
    if (const char* home = std::getenv("HOME"); home && *home == '/')
        return fs::path(home) / ".cache";
    throw std::runtime_error("neither HOME nor XDG_CACHE_HOME names a folder to unpack into");
}

fs::path unpackOnce(const Label& label) {
    const fs::path wanted = userCache() / "footlight" / "editor";
    fs::create_directories(wanted);
    const fs::path cache = fs::canonical(wanted);
    // Launchers take turns. The lock ends as the editor starts, and from then on `isRunning` sees it.
    flock(open((cache / "lock").c_str(), O_RDWR | O_CREAT | O_CLOEXEC, 0600), LOCK_EX);
    fs::path folder = cache / label.name;
    if (!isWhole(label, folder)) {
        const fs::path draft = cache / "unpacking";
        fs::remove_all(draft);
        unpack(label, draft);
        fs::remove_all(folder);
        fs::rename(draft, folder);
    }
    fs::last_write_time(folder, fs::file_time_type::clock::now());
    clearUnused(cache);
    return folder;
}

[[noreturn]] void become(std::vector<std::string> command, const std::vector<std::string>& arguments) {
    command.insert(command.end(), arguments.begin(), arguments.end());
    std::vector<char*> words(command.size() + 1);
    std::ranges::transform(command, words.begin(), [](std::string& word) { return word.data(); });
    execv(words.front(), words.data());
    throw std::system_error(errno, std::generic_category(),
                            "cannot run " + command.front() + " (XDG_CACHE_HOME can name another place for it)");
}

void launch(const std::vector<std::string>& arguments) {
    const Label label = readLabel();
    if (arguments.size() == 2 && arguments.front() == "--unpack") {
        if (fs::exists(arguments.back()) && !fs::is_empty(arguments.back()))
            throw std::runtime_error(arguments.back() + " is not empty");
        unpack(label, arguments.back());
        return;
    }
    const fs::path folder = unpackOnce(label);
    if (!arguments.empty() && arguments.front() == "--player")
        become({folder / "lib/footlight/linux/footlight-player"}, {arguments.begin() + 1, arguments.end()});
    // What the system preloads may need a newer glibc than ours. The loader reads $ORIGIN as the program's folder.
    unsetenv("LD_PRELOAD");
    become({folder / "bin/footlight", "--library-path", "$ORIGIN", "--preload", "no-opengl.so",
            folder / "lib/system/footlight"},
           arguments);
}

} // namespace
} // namespace footlight::launcher

int main(int argc, char** argv) {
    try {
        footlight::launcher::launch({argv + 1, argv + argc});
        return 0;
    } catch (const std::exception& failure) {
        std::cerr << "Footlight: " << failure.what() << '\n';
        return 1;
    }
}
