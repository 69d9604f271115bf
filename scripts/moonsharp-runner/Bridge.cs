using MoonSharp.Interpreter;
using MoonSharp.Interpreter.Interop;
using Closure = MoonSharp.Interpreter.Closure;

/// <summary>
/// Joins the stand-in, which runs in the host Script, to one Script for each TTS script. MoonSharp lets no table or
/// function cross between them, so tables are copied, functions are wrapped and game objects become userdata.
/// </summary>
sealed class Bridge
{
    const int DepthLimit = 100;

    public readonly ScriptClock Clock = new();
    readonly Script host;
    readonly Chunks chunks = new();

    public Bridge(Script host)
    {
        this.host = host;
        UserData.RegisterType<GameObject>();
    }

    /// <summary>A table for the host with the get, set and run of a fresh script.</summary>
    public DynValue NewSandbox(string name)
    {
        var script = new Script(CoreModules.Preset_SoftSandbox);
        // The API reference does not document it.
        script.Globals.Set("json", DynValue.Nil);
        var sandbox = new Table(host);
        sandbox.Set("get", DynValue.NewCallback((_, args) => Cross(script.Globals.Get(args[0].String), host)));
        sandbox.Set("set", DynValue.NewCallback((_, args) =>
        {
            script.Globals.Set(args[0].String, Cross(args[1], script));
            return DynValue.Nil;
        }));
        sandbox.Set("run", DynValue.NewCallback((_, args) => Guarded(() =>
        {
            script.Call(chunks.Load(script, args[0].String, name));
            return DynValue.Nil;
        })));
        return DynValue.NewTable(sandbox);
    }

    /// <summary>A script cannot catch a .NET exception. The stand-in can, and records it as that script's error.</summary>
    DynValue Guarded(Func<DynValue> run)
    {
        using var counted = Clock.Set(true);
        try
        {
            return run();
        }
        catch (Exception error)
        {
            var text = error is InterpreterException lua ? lua.DecoratedMessage ?? lua.Message : $"uncatchable {error}";
            throw new ScriptRuntimeException("{0}", text) { DoNotDecorateMessage = true };
        }
    }

    DynValue Cross(DynValue value, Script to, int depth = 0)
    {
        switch (value.Type)
        {
            case DataType.Void:
                return DynValue.Nil;
            case DataType.Tuple:
                return Cross(value.ToScalar(), to, depth);
            case DataType.UserData:
                return to == host && value.UserData.Object is GameObject known ? known.Original : value;
            case DataType.Function:
                return Wrap(value.Function, to);
            case DataType.Table when value.Table.MetaTable?.Get("__host").CastToBool() == true:
                return UserDataOf(value.Table);
            case DataType.Table:
                if (depth > DepthLimit) throw new ScriptRuntimeException("a table that holds itself is copied without end");
                var copy = new Table(to);
                foreach (var pair in value.Table.Pairs)
                {
                    if (!pair.Value.IsNil()) copy.Set(Cross(pair.Key, to, depth + 1), Cross(pair.Value, to, depth + 1));
                }
                return DynValue.NewTable(copy);
            default:
                return value;
        }
    }

    /// <summary>It is kept in the object's own metatable. Boehm frees nothing that a weak table holds.</summary>
    DynValue UserDataOf(Table table)
    {
        var own = table.MetaTable;
        if (own.Get("__userdata").IsNil()) own.Set("__userdata", UserData.Create(new GameObject(this, table)));
        return own.Get("__userdata");
    }

    DynValue Wrap(Closure function, Script to)
    {
        var owner = function.OwnerScript;
        return DynValue.NewCallback((context, args) =>
        {
            using var uncounted = Clock.Set(false);
            var given = new DynValue[args.Count];
            for (var at = 0; at < given.Length; at++) given[at] = Cross(args[at], owner);
            var result = owner == host ? function.Call(given) : Guarded(() => function.Call(given));
            return Cross(result, context.GetScript());
        });
    }

    /// <summary>Forwards each read and write to the stand-in's metamethods.</summary>
    sealed class GameObject(Bridge bridge, Table table) : IUserDataType
    {
        public readonly DynValue Original = DynValue.NewTable(table);
        readonly Dictionary<string, DynValue> functions = new();

        public DynValue Index(Script script, DynValue index, bool isDirectIndexing)
        {
            using var uncounted = bridge.Clock.Set(false);
            var key = index.ToPrintString();
            if (functions.TryGetValue(key, out var known)) return known;
            var member = bridge.Cross(bridge.host.Call(table.MetaTable.Get("__index"), Original, index), script);
            if (member.Type == DataType.ClrFunction) functions[key] = member;
            return member;
        }

        public bool SetIndex(Script script, DynValue index, DynValue value, bool isDirectIndexing)
        {
            using var uncounted = bridge.Clock.Set(false);
            bridge.host.Call(table.MetaTable.Get("__newindex"), Original, index, bridge.Cross(value, bridge.host));
            return true;
        }

        public DynValue? MetaIndex(Script script, string metaname) => null;
    }
}
