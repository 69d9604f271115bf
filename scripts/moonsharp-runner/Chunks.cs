using System.Collections;
using System.Reflection;
using MoonSharp.Interpreter;

/// <summary>
/// Parses each source once. Every spec loads Global's script, and parsing it takes longer than most specs do. MoonSharp's
/// own Dump and LoadStream fail on that script, so the parsed instructions are shared through its private fields.
/// </summary>
sealed class Chunks
{
    const BindingFlags Hidden = BindingFlags.Instance | BindingFlags.NonPublic | BindingFlags.Public;

    sealed class Chunk(int start, object[] instructions, object source, int entry)
    {
        public readonly int Start = start, Entry = entry;
        public readonly object[] Instructions = instructions;
        public readonly object Source = source;
    }

    readonly Dictionary<Tuple<string, string>, Chunk> known = new();

    static object? Field(object? owner, string name) => owner?.GetType().GetField(name, Hidden)?.GetValue(owner);

    /// <summary>The function that runs the text in this script.</summary>
    public DynValue Load(Script script, string text, string name)
    {
        var makeClosure = typeof(Script).GetMethod("MakeClosure", Hidden);
        // Another build of MoonSharp may have other fields.
        if (makeClosure == null || Field(Field(script, "m_ByteCode"), "Code") is not IList code || Field(script, "m_Sources") is not IList sources)
            return script.LoadString(text, null, name);

        var start = code.Count;
        // Jumps are absolute, so the instructions fit only where they were parsed to.
        if (known.TryGetValue(Tuple.Create(name, text), out var chunk) && chunk.Start == start)
        {
            foreach (var instruction in chunk.Instructions) code.Add(instruction);
            sources.Add(chunk.Source);
            return (DynValue)makeClosure.Invoke(script, [chunk.Entry, script.Globals])!;
        }
        var function = script.LoadString(text, null, name);
        var instructions = code.Cast<object>().Skip(start).ToArray();
        known[Tuple.Create(name, text)] = new Chunk(start, instructions, sources[sources.Count - 1]!, function.Function.EntryPointByteCodeLocation);
        return function;
    }
}
