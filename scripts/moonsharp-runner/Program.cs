using System.Diagnostics;
using System.Globalization;
using System.Text;
using MoonSharp.Interpreter;

/// <summary>Runs a bundle of table specs, and reports in the Test Anything Protocol.</summary>
static class Program
{
    const int StackBytes = 256 * 1024 * 1024;

    static int Main(string[] args)
    {
        if (args.Length != 1)
        {
            Console.Error.WriteLine("usage: moonsharp-runner SPECS.lua");
            return 2;
        }
        Console.OutputEncoding = new UTF8Encoding(false);
        CultureInfo.DefaultThreadCurrentCulture = CultureInfo.GetCultureInfo("en-US");
        var failed = 0;
        // Each call between a script and the stand-in nests the interpreter in itself.
        var thread = new Thread(() => failed = Run(args[0]), StackBytes);
        thread.Start();
        thread.Join();
        return failed == 0 ? 0 : 1;
    }

    static int Run(string file)
    {
        Console.WriteLine($"# MoonSharp {typeof(Script).Assembly.GetName().Version}");
        var host = new Script(CoreModules.Preset_SoftSandbox);
        var bridge = new Bridge(host);
        var groups = new List<string>();
        var specs = new List<(string Title, DynValue? Body)>();
        string Title(CallbackArguments given) => string.Join(" ", groups.Append(given[0].String));
        void Define(string name, Action<CallbackArguments> action) =>
            host.Globals.Set(name, DynValue.NewCallback((_, given) => { action(given); return DynValue.Nil; }));

        Define("describe", given =>
        {
            groups.Add(given[0].String);
            host.Call(given[1]);
            groups.RemoveAt(groups.Count - 1);
        });
        Define("it", given => specs.Add((Title(given), given[1].Clone())));
        Define("pending", given => specs.Add((Title(given), null)));
        host.Globals.Set("moonsharpSandbox", DynValue.NewCallback((_, given) => bridge.NewSandbox(given[0].String)));
        var started = Stopwatch.StartNew();
        host.Globals.Set("wallMilliseconds", DynValue.NewCallback((_, _) => DynValue.NewNumber(started.Elapsed.TotalMilliseconds)));
        host.Globals.Set("scriptMilliseconds", DynValue.NewCallback((_, _) => DynValue.NewNumber(bridge.Clock.Milliseconds)));

        if (Attempt(() => host.DoString(File.ReadAllText(file), null, Path.GetFileName(file))) is { } broken)
        {
            Console.WriteLine($"not ok 1 - the specs load\n{broken}");
            return 1;
        }

        int number = 0, failed = 0;
        foreach (var (title, body) in specs)
        {
            var fault = body == null ? null : Attempt(() => host.Call(body));
            Console.WriteLine($"{(fault == null ? "ok" : "not ok")} {++number} - {(body == null ? "# SKIP " : "")}{title}");
            if (fault == null) continue;
            Console.WriteLine(fault);
            failed++;
        }
        Console.WriteLine($"1..{number}");
        return failed;
    }

    /// <summary>What went wrong, as comment lines, or null.</summary>
    static string? Attempt(Action action)
    {
        try
        {
            action();
            return null;
        }
        catch (Exception error)
        {
            var text = error is InterpreterException lua ? lua.DecoratedMessage ?? lua.Message : error.ToString();
            return "# " + text.Replace("\n", "\n# ");
        }
    }
}
